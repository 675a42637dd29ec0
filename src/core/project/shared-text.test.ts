import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { setBlockAttr } from '../document/stored-blocks'
import { readScriptMeta, writeScriptMeta } from '../document/stored-meta'
import { indexOf } from '../document/block-index'
import { blocksOf, exchange, fountainOf, newId, replicaOf, scriptOf } from '../edits/testing/documents'
import { beatsOf } from './beats'
import { dropEmptySummary, readSummary, setSceneColor, writeSummary } from './cards'
import { partsOf } from './parts'
import { writeProjectInfo } from './project-info'
import { writeText } from './shared-text'
import { readValue, writeValue } from './story-values'

test('any text can become any other, and no character is split', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '雨', '🙂', '🙃', '🈂'), maxLength: 12 })
  const property = fc.property(fc.array(text), (texts) => {
    const doc = new Y.Doc()
    for (const next of texts) {
      writeText(doc.getText('t'), next)
      expect(replicaOf(doc).getText('t').toJSON()).toBe(next)
    }
  })
  await fc.assert(property, { seed: 1 })
})

test.each([
  { of: 'project', field: 'outline' },
  { of: 'project', field: 'description' },
  { of: 'part', id: 'p', field: 'outline' },
  { of: 'beat', id: 'b', field: 'title' },
  { of: 'beat', id: 'b', field: 'text' },
  { of: 'entity', id: 'c1', name: 'MARA', field: 'bio' },
])('two writers in one $of $field keep all their words, from the first key', (place) => {
  const here = new Y.Doc()
  writeProjectInfo(here, { description: '' })
  partsOf(here).insert('p', { title: '' })
  beatsOf(here).insert('b', { title: '', text: '', episodeId: 'p' })
  const there = replicaOf(here)
  writeValue(here, place, 'one ')
  writeValue(there, place, 'two ')
  exchange(here, there)
  const both = readValue(here, place)
  expect(['one two ', 'two one ']).toContain(both)
  writeValue(here, place, `zero ${both}`)
  writeValue(there, place, `${both}three`)
  exchange(here, there)
  expect(readValue(there, place)).toBe(`zero ${both}three`)
})

test('a card’s summary is its scene’s synopsis, which two writers can share', () => {
  const here = scriptOf('INT. MILL - DAY\n\nDust.\n\n# Act two\n\n= The act.\n\nEXT. PIER - DAY')
  const { id } = blocksOf(here)[0]
  expect(readSummary(here, id)).toBe('')
  setBlockAttr(indexOf(here).elements[0], 'summary', 'From a file')
  writeSummary(here, id, `${readSummary(here, id)}.`, newId)
  const there = replicaOf(here)
  writeSummary(here, id, 'New. From a file.', newId)
  writeSummary(there, id, 'From a file. More.', newId)
  exchange(here, there)
  expect(fountainOf(here)).toContain('DAY\n\n= New. From a file. More.\n\nDust.')
  writeSummary(here, id, '', newId)
  dropEmptySummary(here, id)
  expect(fountainOf(here)).toContain('DAY\n\nDust.\n\n# Act two\n\n= The act.')
})

test('under revision, a card’s summary and colour mark nothing that prints', () => {
  const doc = scriptOf('INT. MILL - DAY\n\nDust.')
  const production = { revisions: [{ id: 'blue', name: 'Blue', color: '#c6edfe' }], activeRevision: 'blue' }
  writeScriptMeta(doc, { ...readScriptMeta(doc), production })
  const [heading, action] = blocksOf(doc)
  writeSummary(doc, heading.id, 'It snaps.', newId)
  setSceneColor(doc, heading.id, 'teal')
  writeSummary(doc, heading.id, '', newId)
  dropEmptySummary(doc, heading.id)
  expect(blocksOf(doc)).toEqual([{ ...heading, attrs: { color: 'teal' } }, action])
})
