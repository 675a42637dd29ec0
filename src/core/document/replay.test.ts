import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { replay, replayInSteps } from './replay'
import { sliceUpdate } from './slice-update'
import { finish } from './steps'

const textOf = (doc, at) => {
  const list = doc.getXmlFragment('list')
  if (list.length === 0) EDITS.addBlock(doc, 0, 'first')
  return list.get(at % list.length).get(0)
}

const EDITS = {
  addBlock(doc, at, words) {
    const list = doc.getXmlFragment('list')
    const element = new Y.XmlElement('block')
    element.insert(0, [new Y.XmlText(words)])
    element.setAttribute('locks', [{ label: words, offset: at }])
    list.insert(at % (list.length + 1), [element])
  },
  removeBlock: (doc, at) => textOf(doc, at) && doc.getXmlFragment('list').delete(0),
  type: (doc, at, words) => textOf(doc, at).insert(at % 2 ? 0 : textOf(doc, at).length, words, { bold: {} }),
  format: (doc, at) => textOf(doc, at).format(0, textOf(doc, at).length, { bold: at % 2 ? null : {} }),
  erase: (doc, at) => textOf(doc, at).delete(0, textOf(doc, at).length),
  embed: (doc, at) => textOf(doc, at).insertEmbed(0, { at }),
  set: (doc, at, words) => doc.getMap('map').set(`${at % 3}`, [words, new Y.Map(), new Y.XmlHook('hook')][at % 3]),
  push: (doc, at, words) => doc.getArray('array').push([at, words, Uint8Array.of(at), new Y.Doc({ guid: words })]),
}

const edit = fc.record({
  writer: fc.nat(2),
  does: fc.constantFrom(...Object.keys(EDITS)),
  at: fc.nat(20),
  words: fc.constantFrom('tide', 'é', '潮水', '🌊 high', 'a long line of many words'),
  tells: fc.nat(3),
})

function writeTogether(edits) {
  const docs = [1, 2, 3].map((clientID) => Object.assign(new Y.Doc(), { clientID }))
  const log = []
  docs[0].on('update', (update) => log.push(update))
  const tell = (from, to) => Y.applyUpdate(to, Y.encodeStateAsUpdate(from, Y.encodeStateVector(to)))
  for (const { writer, does, at, words, tells } of edits) {
    EDITS[does](docs[writer], at, words)
    if (docs[tells]) tell(docs[writer], docs[tells])
  }
  for (const doc of docs) tell(doc, docs[0])
  return { log, state: Y.encodeStateAsUpdate(docs[0]) }
}

test('a document built in steps is the one built at once, and no slice waits for a later one', async () => {
  const property = fc.property(fc.array(edit, { size: 'medium' }), fc.integer({ min: 1, max: 200 }), (edits, bytes) => {
    const { log, state } = writeTogether(edits)
    for (const updates of [log, [state]]) {
      const inSteps = finish(replayInSteps(updates, bytes))
      expect(Y.encodeStateAsUpdate(replay([Y.encodeStateAsUpdate(inSteps)]))).toEqual(
        Y.encodeStateAsUpdate(replay([state])),
      )
    }
    const doc = new Y.Doc()
    for (const slice of finish(sliceUpdate(state, bytes))) expect(replay([slice], doc).store.pendingStructs).toBeNull()
  })
  await fc.assert(property, { seed: 9, numRuns: 150 })
})

test('a large update is cut to size, and a damaged one is refused', () => {
  const doc = new Y.Doc()
  for (let at = 0; at < 300; at++) EDITS.addBlock(doc, at, 'The tide turns.')
  const state = Y.encodeStateAsUpdate(doc)
  const sizes = finish(sliceUpdate(state, 1_000)).map((slice) => slice.length)
  expect(Math.max(...sizes)).toBeLessThan(1_600)
  expect(() => finish(replayInSteps([state.subarray(0, 5_000)], 1_000))).toThrow()
})
