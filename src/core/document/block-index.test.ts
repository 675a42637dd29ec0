import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { plainBlock } from './block'
import { indexOf } from './block-index'
import { blockList, blockTexts, createBlockElement, setBlockAttr } from './stored-blocks'
import { seedDocument } from './stored-meta'

let ids = 0
const newId = () => `b${ids++}`
const EDITS = [
  (doc, at) => blockTexts(blockList(doc).get(at))[0].insert(0, newId()),
  (doc, at) => blockTexts(blockList(doc).get(at))[0].delete(0, 1),
  (doc, at) => blockTexts(blockList(doc).get(at))[0].format(0, 1, { italic: {} }),
  (doc, at) => setBlockAttr(blockList(doc).get(at), 'kind', 'shot'),
  (doc, at) => blockList(doc).insert(at, [createBlockElement({ ...plainBlock('action', 'A new line.'), id: newId() })]),
  (doc, at) => blockList(doc).length > 1 && blockList(doc).delete(at),
]

test('after any edits, the index and its hash are those of a fresh copy, and the hash moves with the content', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat()), { maxLength: 10 }), (edits) => {
      const doc = new Y.Doc()
      const blocks = Array.from({ length: 4 }, () => plainBlock('action', 'The same words.'))
      seedDocument(doc, blocks, 'action', newId)
      const index = indexOf(doc)
      for (const [edit, place] of edits) {
        const before = { hash: index.hash, content: JSON.stringify(index.blocks) }
        edit(doc, place % index.blocks.length)
        const copy = new Y.Doc()
        Y.applyUpdate(copy, Y.encodeStateAsUpdate(doc))
        expect([index.blocks, index.hash]).toEqual([indexOf(copy).blocks, indexOf(copy).hash])
        expect(index.hash === before.hash).toBe(JSON.stringify(index.blocks) === before.content)
        expect(index.positionOf(index.blocks.at(-1).id)).toBe(index.blocks.length - 1)
      }
    }),
    { seed: 1, numRuns: 150 },
  )
})

test('it stays true through merges, repeated ids and reads in the middle of a transaction', async () => {
  const twin = (doc, at) =>
    blockList(doc).insert(at, [createBlockElement({ ...plainBlock('shot', 'A line with a taken id.'), id: 'twin' })])
  const step = fc.tuple(fc.constantFrom(...EDITS, twin), fc.nat(), fc.constantFrom('here', 'there', 'read'))
  await fc.assert(
    fc.property(fc.array(fc.array(step, { maxLength: 8 }), { maxLength: 5 }), (rounds) => {
      const [doc, other] = [new Y.Doc(), new Y.Doc()]
      seedDocument(doc, Array(12).fill(plainBlock('action', 'The same words.')), 'action', newId)
      const index = indexOf(doc)
      for (const steps of rounds) {
        Y.applyUpdate(other, Y.encodeStateAsUpdate(doc))
        for (const [edit, place, where] of steps) {
          const target = where === 'there' ? other : doc
          target.transact(() => {
            if (blockList(target).length > 0) edit(target, place % blockList(target).length)
            if (where === 'read') index.positionOf(index.hash)
          })
        }
        Y.applyUpdate(doc, Y.encodeStateAsUpdate(other))
        const copy = new Y.Doc()
        Y.applyUpdate(copy, Y.encodeStateAsUpdate(doc))
        const { blocks, hash } = indexOf(copy)
        expect([index.blocks, index.hash]).toEqual([blocks, hash])
        expect(index.elements.map((element, at) => element === blockList(doc).get(at))).not.toContain(false)
        const names = blocks.map(({ id }) => id)
        expect(names.map((id) => index.positionOf(id))).toEqual(names.map((id) => names.indexOf(id)))
      }
    }),
    { seed: 2, numRuns: 200 },
  )
})
