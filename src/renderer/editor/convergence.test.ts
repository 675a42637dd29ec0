import * as fc from 'fast-check'
import { toggleMark } from 'prosemirror-commands'
import { Schema } from 'prosemirror-model'
import { expect, test } from 'vitest'
import { yXmlFragmentToProseMirrorRootNode } from 'y-prosemirror'
import { plainBlock } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { repairBlockIds } from '@core/document/repair-ids'
import { storedText } from '@core/document/runs'
import { blockList } from '@core/document/stored-blocks'
import { applyChanges } from '@core/edits/apply'
import { putBack } from '@core/recovery/put-back'
import { applyIncoming } from '@core/recovery/lost-text'
import { BlockDecorations } from './block-decorations'
import { breakBlock, clearSelection, command, deleteBackward, deleteForward, insertBlocks, setKind } from './commands'
import { editDocument } from './history'
import { blockSpec, markSpecs, schema } from './schema'
import { newId, Replica, seeded, sync } from './testing/replica'

const RUNS = Number(process.env.SCENALOOM_PROPERTY_RUNS ?? 60)
const stockSchema = new Schema({ nodes: { doc: { content: 'block*' }, block: blockSpec, text: {} }, marks: markSpecs })

// Each word is one Hangul syllable that occurs once, so that any edit leaves it whole.
const wordsIn = (text) => text.match(/\p{sc=Hangul}/gu) ?? []
const wordsOf = (writer) => new Set(wordsIn(writer.texts.join('')))

const ACTIONS = {
  type: (writer, { word }) => writer.type(`${word()} `),
  typeMore: (writer, { word }) => writer.type(`${word()} ${word()} `),
  split: (writer) => writer.run(command((tr) => breakBlock(tr, 'dialogue'))),
  join: (writer, { index }) => writer.at(index, 0).run(deleteBackward),
  joinForward: (writer, { index }) => writer.at(index).run(deleteForward),
  remove: (writer, { index, offset, other }) => writer.at(index, offset, other, 2).run(command(clearSelection)),
  bold: (writer, { index, other }) => writer.at(index, 1, other, 3).run(toggleMark(schema.marks.bold)),
  kind: (writer) => writer.run(setKind('character')),
  paste: (writer, { word, offset }) => {
    const blocks = Array.from({ length: offset === 7 ? 170 : 2 }, (_, n) =>
      plainBlock('action', n < 2 ? word() : 'pasted'),
    )
    writer.run(command((tr) => insertBlocks(tr, blocks)))
  },
  move: (writer, { index, other }) => {
    const { blocks } = indexOf(writer.doc)
    const isPlain = new Set(blocks.map(({ id }) => id)).size === writer.blocks.length
    if (index === other || !isPlain) return
    editDocument(writer.doc, () =>
      applyChanges(writer.doc, [
        { type: 'move', ids: [blocks[index].id], at: { side: 'after', id: blocks[other].id } },
      ]),
    )
  },
  undo: (writer) => writer.history.undo(),
  redo: (writer) => writer.history.redo(),
}

const step = fc.record({
  who: fc.nat(1),
  action: fc.constantFrom(...Object.keys(ACTIONS), 'type', 'type', 'receive', 'receive'),
  place: fc.nat(300),
  reach: fc.oneof({ arbitrary: fc.nat(2), weight: 6 }, { arbitrary: fc.nat(300), weight: 1 }),
  offset: fc.nat(7),
})

const decorator = (block) => [
  { attrs: { title: storedText(block) } },
  { from: 0, to: 2, attrs: { class: 'start' } },
  ...['before', 'after', 1].map((at) => ({ at, key: `${at} ${block.id}`, render: () => {} })),
]
const spellDecorations = ({ source }, doc) =>
  doc.children.map((chunk) =>
    source
      .forChild(0, chunk)
      .find()
      .map(({ from, to, spec, type }) => `${from} ${to} ${spec.key} ${type.attrs?.title}`)
      .toSorted(),
  )

function settle(decorations) {
  decorations.update(0)
  while (decorations.hasBacklog) {
    decorations.advance()
    decorations.update(0)
  }
}

function decorated(doc) {
  const decorations = new BlockDecorations(doc)
  decorations.add(decorator)
  decorations.invalidate(decorator)
  settle(decorations)
  return decorations
}

function writerOn(update, client) {
  const onState = (state, transactions) => {
    writer.decorations.follow(transactions, state.doc)
    settle(writer.decorations)
    // As the view does, so that each chunk's set is cached.
    for (const chunk of state.doc.children) writer.decorations.source.forChild(0, chunk)
  }
  const writer = new Replica(update, { client, onState })
  writer.history.captureTimeout = 0
  writer.decorations = decorated(writer.state.doc)
  return writer
}

test('two writers’ random edits converge, with unique ids, each word in its line, and none lost unoffered', async () => {
  let offers = 0
  const property = fc.property(
    fc.constantFrom(2, 4, 4, 140),
    fc.array(step, { minLength: 15, maxLength: 40 }),
    (size, steps) => {
      const update = seeded(
        Array.from({ length: size }, (_, n) => plainBlock(n % 3 ? 'dialogue' : 'action', `line ${n}`)),
      )
      const writers = [writerOn(update, 1), writerOn(update, 2)]
      const typed = []
      const removedOnPurpose = new Set()
      const word = () => typed[typed.push(String.fromCodePoint(0xac00 + typed.length)) - 1]
      const known = writers.map(() => new Set())
      const offered = (writer) => wordsIn(writer.lost.flatMap(({ pieces }) => pieces.map(({ text }) => text)).join(''))

      const receive = (who) => {
        const writer = writers[who]
        const unseen = writer.blocks
          .flatMap((block) => wordsIn(storedText(block)).map((one) => [one, block.id]))
          .filter(([one]) => !known[1 - who].has(one))
        writer.receive(writers[1 - who])
        for (const [one, id] of unseen) {
          const isInPlace = writer.blocks.some((block) => block.id === id && storedText(block).includes(one))
          const wasRenamed =
            !writer.blocks.some((block) => block.id === id && storedText(block).includes(one)) &&
            writer.blocks.some((block) => block.id.length !== 10 && storedText(block).includes(one))
          expect(isInPlace || wasRenamed || offered(writer).includes(one), `${one} left its line`).toBe(true)
        }
        for (const one of known[1 - who]) known[who].add(one)
        repairBlockIds(writer.doc)
      }

      for (const { who, action, place, reach, offset } of steps) {
        const writer = writers[who]
        if (action === 'receive') {
          receive(who)
          continue
        }
        const before = wordsOf(writer)
        const index = place % writer.blocks.length
        ACTIONS[action](writer.at(index, offset), {
          index,
          offset,
          word,
          other: (index + reach) % writer.blocks.length,
        })
        const after = wordsOf(writer)
        for (const one of after) known[who].add(one)
        if (['remove', 'undo', 'redo'].includes(action))
          for (const one of before) if (!after.has(one)) removedOnPurpose.add(one)
        writer.check()
      }
      for (const who of [0, 1, 0, 1]) receive(who)

      const [ann, ben] = writers
      expect(indexOf(ann.doc).blocks).toEqual(indexOf(ben.doc).blocks)
      expect(new Set(ann.blocks.map(({ id }) => id)).size).toBe(ann.blocks.length)
      const stock = yXmlFragmentToProseMirrorRootNode(blockList(ann.doc), stockSchema)
      expect(stock.children.map((node) => node.textContent)).toEqual(indexOf(ben.doc).blocks.map(storedText))
      for (const writer of writers) {
        writer.state.doc.check()
        const { doc } = writer.state
        expect(spellDecorations(writer.decorations, doc)).toEqual(spellDecorations(decorated(doc), doc))
      }

      for (const writer of writers)
        for (const lost of writer.lost) offers += Number(Boolean(putBack(writer.doc, lost, newId)))
      sync(ann, ben)
      const kept = wordsOf(ann)
      expect(typed.filter((one) => !kept.has(one) && !removedOnPurpose.has(one))).toEqual([])
    },
  )
  await fc.assert(property, { seed: 2027, numRuns: RUNS })
  expect(offers).toBeGreaterThan(RUNS / 4)
})

test('keys typed while a large change comes in slices stay where they were typed, and the copies end equal', () => {
  const update = seeded(Array.from({ length: 600 }, (_, n) => plainBlock('dialogue', `Nobody came, ${n}.`)))
  const [main, writer] = [new Replica(update, { client: 1 }), writerOn(update, 2)]
  const slices = []
  main.doc.on('update', (slice) => slices.push(slice))
  const { blocks } = indexOf(main.doc)
  for (let start = 0; start < blocks.length; start += 100) {
    const some = blocks.slice(start, start + 100).filter((_, at) => at % 2 === 0)
    const reworded = (block) => ({ ...block, runs: [{ text: storedText(block).replace('Nobody', 'No one') }] })
    const added = [{ ...plainBlock('action', 'Rain.'), id: newId() }]
    main.doc.transact(() =>
      applyChanges(main.doc, [
        ...some.map((block) => ({ type: 'update', block: reworded(block) })),
        { type: 'insert', at: { side: 'after', id: some[5].id }, blocks: added },
      ]),
    )
  }
  writer.at(300)
  for (const [at, slice] of slices.entries()) {
    writer.type(` ${at}`)
    if (at === 4) writer.run(command((tr) => breakBlock(tr, 'dialogue')))
    applyIncoming(writer.doc, slice, 'remote')
    writer.check()
  }
  sync(main, writer)
  expect(writer.caret).toBe(' 5|')
  expect(writer.texts.slice(303, 305)).toEqual(['No one came, 300. 0 1 2 3 4', ' 5'])
  expect(writer.texts.filter((text) => text.startsWith('No one'))).toHaveLength(300)
  expect(writer.lost).toEqual([])
  const { doc } = writer.state
  expect(spellDecorations(writer.decorations, doc)).toEqual(spellDecorations(decorated(doc), doc))
})
