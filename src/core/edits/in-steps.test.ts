import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { indexOf } from '../document/block-index'
import { printedText } from '../document/runs'
import { finish } from '../document/steps'
import { productionOf } from '../document/stored-meta'
import { generatedScript } from '../fountain/testing/generated-script'
import { lockPages, lockScenes, markWith } from '../production/drafts'
import { repairSceneNumbers } from '../production/numbers'
import { obeyProduction } from '../production/obey'
import { applyChanges, applyInSteps } from './apply'
import { obeyInPieces } from './obeying'
import { spliceBlock } from './rewrite'
import { blocksOf, replicaOf, scriptOf } from './testing/documents'
import { planUndo } from './undo'

const scriptWith = (blocks) => scriptOf(generatedScript(blocks).replace(/^Title.*\n\n/, ''))

test('between the steps of a large move, no id is there twice and no block is missing', () => {
  const doc = scriptWith(600)
  const ids = blocksOf(doc).map(({ id }) => id)
  const moved = ids.slice(0, 450)
  let transactions = 0
  doc.on('update', () => {
    transactions++
    expect(
      blocksOf(replicaOf(doc))
        .map(({ id }) => id)
        .toSorted(),
    ).toEqual(ids.toSorted())
  })
  finish(applyInSteps(doc, [{ type: 'move', at: { side: 'before', id: null }, ids: moved }]))
  expect(transactions).toBeGreaterThan(3)
  expect(blocksOf(doc).map(({ id }) => id)).toEqual([...ids.slice(450), ...moved])
})

test('a co-writer finds no scene number to repair between the steps of a large move under lock, or of its undo', () => {
  const doc = scriptWith(300)
  lockScenes(doc)
  const before = blocksOf(doc)
  const other = replicaOf(doc)
  doc.on('update', (update) => {
    Y.applyUpdate(other, update)
    repairSceneNumbers(other)
    expect(blocksOf(other)).toEqual(blocksOf(doc))
  })
  const ids = before.slice(150).map(({ id }) => id)
  const record = applyChanges(doc, [{ type: 'move', at: { side: 'after', id: null }, ids }])
  applyChanges(doc, finish(planUndo(doc, record)))
  expect(blocksOf(other)).toEqual(before)
})

test('blocks that are read in steps show what was typed between two of them', () => {
  const original = scriptWith(600)
  const doc = replicaOf(original)
  const reading = indexOf(doc).hashInSteps()
  reading.next()
  doc.getXmlFragment('prosemirror').get(1).get(0).insert(0, 'Cold ')
  original.getXmlFragment('prosemirror').get(1).get(0).insert(0, 'Cold ')
  expect(finish(reading)).toBe(indexOf(original).hash)
  expect(printedText(blocksOf(doc)[1])).toMatch(/^Cold Rain/)
})

test('the rules of production give the same for rewritten lines in pieces as all at once', async () => {
  const doc = scriptWith(90)
  lockScenes(doc)
  lockPages(doc)
  markWith(doc, { id: 'blue', name: 'Blue', color: '#00f' })
  const [before, production] = [blocksOf(doc), productionOf(doc)]
  const rewrite = fc.record({ from: fc.nat(30), length: fc.nat(90), text: fc.constantFrom('', 'now', ' and so ') })
  const rewrites = fc.array(fc.option(rewrite, { freq: 2 }), { minLength: 90, maxLength: 90 })
  const property = fc.property(rewrites, fc.integer({ min: 1, max: 9 }), (edits, pieceLength) => {
    const after = before.map((block, at) => {
      if (!edits[at]) return block
      const { length } = printedText(block)
      const from = edits[at].from % 2 ? 0 : Math.min(edits[at].from, length)
      return spliceBlock(block, [{ from, to: Math.min(from + edits[at].length, length), text: edits[at].text }])
    })
    expect(finish(obeyInPieces(before, after, production, {}, pieceLength))).toEqual(
      obeyProduction(before, after, production),
    )
  })
  await fc.assert(property, { seed: 4, numRuns: 60 })
})
