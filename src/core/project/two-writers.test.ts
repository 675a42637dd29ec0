import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { readScriptMeta, writeScriptMeta, writeTitleField } from '../document/stored-meta'
import { chooseVoice, readVoices } from '../generation/chosen-voices'
import { beatsOf } from './beats'
import { readBible } from './bible/entities'
import { partsOf } from './parts'
import { readProjectInfo, writeProjectInfo } from './project-info'
import { addShotAsStep, shotHistory, shotStep, typeNote } from './shot-history'
import { shotsOf } from './shots'
import { addEntity, relationsOf, removeEntity, setEntityFields } from './bible/stored-entities'
import { writeValue } from './story-values'

/** Two copies of what `prepare` wrote, and the function that brings each the other's changes. */
function apart(prepare) {
  const [hers, his] = [new Y.Doc(), new Y.Doc()]
  const merge = () => {
    Y.applyUpdate(hers, Y.encodeStateAsUpdate(his))
    Y.applyUpdate(his, Y.encodeStateAsUpdate(hers))
  }
  prepare(hers)
  merge()
  return { hers, his, merge }
}

describe.each([
  ['beat', beatsOf, 'text'],
  ['shot', shotsOf, 'note'],
  ['relation', relationsOf, 'text'],
])('a removed %s', (_, of, field) => {
  const start = () => apart((doc) => of(doc).insert('a', { [field]: 'Storm' }))

  test('comes back with words that its remover had not seen, and stays if they are cut again', () => {
    const { hers, his, merge } = start()
    of(hers).remove('a')
    of(his).update('a', { [field]: 'Storm at sea' })
    merge()
    expect(of(hers).all()).toMatchObject([{ [field]: 'Storm at sea' }])
    of(his).update('a', { [field]: 'Storm' })
    merge()
    expect(of(hers).all()).toMatchObject([{ [field]: 'Storm' }])
  })

  test('stays away if it was only moved, or is written to afterwards, until it is restored', () => {
    const { hers, his, merge } = start()
    of(hers).remove('a')
    of(his).insert('b', {})
    of(his).move('a', 1)
    merge()
    of(his).update('a', { [field]: 'Late' })
    expect(of(his).all()).toMatchObject([{ id: 'b' }])
    of(hers).restore('a')
    merge()
    expect(of(his).all()).toMatchObject([{ id: 'b' }, { [field]: 'Storm' }])
  })
})

describe('undoing the adding of a shot', () => {
  const start = () => apart((doc) => addShotAsStep(doc, 'a', { episodeId: 'one', scene: { id: 's', heading: '' } }))
  const notes = (doc) =>
    shotsOf(doc)
      .all()
      .map(({ note }) => note)

  test.each([true, false])('keeps a co-writer’s note (it had arrived: %s)', (hasArrived) => {
    const { hers, his, merge } = start()
    typeNote(his, 'a', 'Wide')
    if (hasArrived) merge()
    shotHistory(hers).undo()
    merge()
    expect([notes(hers), notes(his)]).toEqual([['Wide'], ['Wide']])
  })

  test('comes after the writer’s own changes to it, and can be redone', () => {
    const { hers, his, merge } = start()
    for (const note of ['W', 'Wide']) typeNote(hers, 'a', note)
    shotStep(hers, () => shotsOf(hers).remove('a'))
    const seen = ['undo', 'undo', 'undo', 'redo', 'redo', 'redo'].map((way) => {
      shotHistory(hers)[way]()
      merge()
      return notes(his)
    })
    expect(seen).toEqual([['Wide'], [''], [], [''], ['Wide'], []])
  })
})

test('undoing a chapter’s new title leaves one that a co-writer has changed since', () => {
  const { hers, his, merge } = apart((doc) => partsOf(doc).insert('a', { title: 'Ferry' }))
  partsOf(hers).change('a', 'title', 'Pier')()
  expect(partsOf(hers).get('a').title).toBe('Ferry')
  const undo = partsOf(hers).change('a', 'title', 'Storm')
  merge()
  partsOf(his).update('a', { title: 'Storm at sea' })
  merge()
  undo()
  expect(partsOf(hers).get('a').title).toBe('Storm at sea')
})

test('both type in a project’s description, and of two new titles one stays whole', () => {
  const { hers, his, merge } = apart((doc) => writeProjectInfo(doc, { title: 'Untitled', description: 'A ferry' }))
  writeProjectInfo(hers, { title: 'Low Tide', description: 'Winter. A ferry' })
  writeProjectInfo(his, { title: 'Harbour', description: 'A ferry sinks' })
  merge()
  expect(readProjectInfo(hers)).toEqual(readProjectInfo(his))
  expect(readProjectInfo(his).description).toBe('Winter. A ferry sinks')
  expect(['Low Tide', 'Harbour']).toContain(readProjectInfo(his).title)
})

test.each([true, false])('a removed entry comes back with a co-writer’s words (hidden: %s)', (hide) => {
  const mara = { name: 'Mara' }
  const { hers, his, merge } = apart((doc) => (mara.id = addEntity(doc, 'character', 'Mara', { age: '40' })))
  removeEntity(hers, mara, hide)
  expect(readBible(hers, []).entities).toEqual([])
  setEntityFields(his, mara, { bio: 'Born at sea.' })
  merge()
  expect(readBible(hers, []).entities).toMatchObject([{ name: 'Mara', fields: { bio: 'Born at sea.' } }])
})

test('undoing an entry’s removal keeps a co-writer’s words, and repeats none', () => {
  const mara = { name: 'Mara' }
  const fields = { bio: 'Old bio.', age: '40', occupation: 'Pilot' }
  const { hers, his, merge } = apart((doc) => (mara.id = addEntity(doc, 'character', 'Mara', fields)))
  setEntityFields(his, mara, { bio: 'Old bio. She has a twin.', appearance: 'Tall.' })
  const undo = removeEntity(hers, mara, false)
  merge()
  setEntityFields(his, mara, { occupation: 'Pilot, retired' })
  merge()
  undo()
  merge()
  for (const doc of [hers, his])
    expect(readBible(doc, []).entities).toMatchObject([
      { fields: { bio: 'Old bio. She has a twin.', age: '40', occupation: 'Pilot, retired', appearance: 'Tall.' } },
    ])
})

test('both type in a chapter’s title', () => {
  const { hers, his, merge } = apart((doc) => partsOf(doc).insert('a', { title: 'Ferry' }))
  partsOf(hers).update('a', { title: 'The Ferry' })
  partsOf(his).update('a', { title: 'Ferry sinks' })
  merge()
  expect(partsOf(his).get('a').title).toBe('The Ferry sinks')
})

test('both fill in the title page, and a restored one takes the place of all', () => {
  const field = (key, value) => ({ key, value })
  const titlePage = { fields: [field('Title', 'Harbour'), field('Notes', 'One'), field('Notes', 'Two')] }
  const { hers, his, merge } = apart((doc) => writeScriptMeta(doc, { titlePage }))
  writeTitleField(hers, 10, { key: 'Contact', value: 'Ana', nth: 0 })
  writeTitleField(his, 2, { key: 'Author', value: 'Ben', nth: 0 })
  writeTitleField(his, 8, { key: 'Notes', value: 'Three', nth: 1 })
  merge()
  for (const doc of [hers, his])
    expect(readScriptMeta(doc).titlePage.fields.map(({ value }) => value)).toEqual([
      'Harbour',
      'One',
      'Three',
      'Ben',
      'Ana',
    ])
  writeScriptMeta(hers, { titlePage })
  expect(readScriptMeta(hers).titlePage).toEqual(titlePage)
})

test('a character keeps the chosen voice through a rename and its undo', () => {
  const doc = new Y.Doc()
  const place = { of: 'entity', id: addEntity(doc, 'character', 'Mara'), name: 'Mara', field: 'name' }
  chooseVoice(doc, 'model', 'MARA', 'Alto')
  writeValue(doc, place, 'Oda')
  expect(readVoices(doc, 'model').oda).toBe('Alto')
  chooseVoice(doc, 'model', 'ODA', 'Soprano')
  writeValue(doc, place, 'Mara')
  expect(readVoices(doc, 'model').mara).toBe('Soprano')
})
