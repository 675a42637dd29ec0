import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { applyChanges } from '../edits/apply'
import { plainBlock } from './block'
import { indexOf } from './block-index'
import { idMaker } from './ids'
import { storedText } from './runs'
import { seedDocument } from './stored-meta'

test('a long text is written and rewritten under several client ids, and reads the same on another replica', () => {
  const [doc, replica] = [new Y.Doc(), new Y.Doc()]
  doc.on('update', (update) => Y.applyUpdate(replica, update))
  const own = doc.clientID
  const lines = Array.from({ length: 2_200 }, (_, at) => `Line ${at}`)
  const read = () => indexOf(replica).blocks.map(storedText)

  seedDocument(
    doc,
    lines.map((line) => plainBlock('action', line)),
    'action',
    idMaker(Math.random),
  )
  expect(read()).toEqual(lines)
  expect(doc.store.clients.size).toBe(5)

  applyChanges(
    doc,
    indexOf(doc).blocks.map((block, at) => ({ type: 'update', block: { ...block, runs: [{ text: `Row ${at}` }] } })),
  )
  expect(read()).toEqual(lines.map((line) => line.replace('Line', 'Row')))
  expect(doc.store.clients.size).toBe(9)
  expect(doc.clientID).toBe(own)
})
