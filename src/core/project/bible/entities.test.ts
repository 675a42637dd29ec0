import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { parseFountainBlocks } from '../../fountain/parse'
import { readBible } from './entities'
import { sightingsIn } from './sightings'
import * as stored from './stored-entities'

const SCRIPT = `MARA (V.O.)\nListen.\n\nINT. PIER - DAY\n\nMOM\nHome.\n\nEXT. PIER - NIGHT\n\nMARA\nNo.\n\nMOM\nYes.\n\nWILL\nHm.`

function bible(project, ...scripts) {
  const episodes = scripts.map((text, at) => ({
    id: `e${at}`,
    blocks: parseFountainBlocks(text).map((block, position) => ({ ...block, id: `b${position}` })),
  }))
  return readBible(project, sightingsIn(episodes))
}
const names = ({ entities }) =>
  entities.map(({ name, scenes }) => `${name} ${scenes.map((s) => s.number).join()}`.trim())
const named = ({ entities }, name) => entities.find((entity) => entity.name === name)

test('characters and locations come from every episode, and reading writes nothing', () => {
  const project = new Y.Doc()
  const found = bible(project, SCRIPT, 'INT. 厨房 - 日\n\n@Mara\nTea?')
  expect(names(found)).toEqual(['MARA 2,1', 'MOM 1,2', 'WILL 2', 'PIER 1,2', '厨房 1'])
  expect(project.store.clients.size).toBe(0)
})

test('an alias gathers its scenes, each once and in order', () => {
  const project = new Y.Doc()
  stored.setAlias(project, named(bible(project, SCRIPT), 'MARA'), 'Mom', true)
  expect(names(bible(project, SCRIPT))).toEqual(['MARA 1,2', 'WILL 2', 'PIER 1,2'])
})

test('two devices that first touch a derived entry at once lose nothing', () => {
  const [here, there] = [new Y.Doc(), new Y.Doc()]
  const [mine, theirs] = [here, there].map((doc) => named(bible(doc, SCRIPT), 'MARA'))
  stored.setEntityFields(here, mine, { age: '41' })
  stored.setAlias(here, mine, 'Captain', true)
  stored.addEntityPicture(here, mine, 'aa')
  stored.setEntityFields(there, theirs, { bio: 'A pilot.' })
  stored.setAlias(there, theirs, 'Mom', true)
  stored.chooseEntityPicture(there, theirs, 'bb')
  Y.applyUpdate(here, Y.encodeStateAsUpdate(there))
  expect(named(bible(here, SCRIPT), 'MARA')).toMatchObject({
    fields: { age: '41', bio: 'A pilot.' },
    aliases: ['Captain', 'Mom'],
    pictures: ['aa', 'bb'],
    picture: 'bb',
  })
})

test('an id survives a rename, and the old name then makes another entry', () => {
  const project = new Y.Doc()
  const will = named(bible(project, SCRIPT), 'WILL')
  stored.setEntityName(project, will, 'BILL')
  const after = bible(project, SCRIPT.replace('WILL', 'BILL'), 'WILL\nI am new.')
  expect(named(after, 'BILL').id).toBe(will.id)
  expect(named(after, 'WILL').id).not.toBe(will.id)
})

test('an entry outlives its cues only while something is written in it', () => {
  const project = new Y.Doc()
  const will = named(bible(project, SCRIPT), 'WILL')
  stored.setEntityFields(project, will, { age: '9' })
  expect(names(bible(project))).toEqual(['WILL'])
  stored.setEntityFields(project, will, { age: '' })
  expect(names(bible(project))).toEqual([])
})

test('a deleted entry stays away while the script names it, and comes back whole', () => {
  const project = new Y.Doc()
  const [mara, mom] = bible(project, SCRIPT).entities
  stored.setEntityFields(project, mara, { age: '41' })
  stored.addRelation(project, 'r', mom, mara, 'mother of')
  const before = bible(project, SCRIPT)
  const putBack = stored.removeEntity(project, mara, true)
  expect(bible(project, SCRIPT)).toMatchObject({ entities: { length: 3 }, relations: [] })
  putBack()
  expect(bible(project, SCRIPT)).toEqual(before)
  stored.removeEntity(project, mara, true)
  expect(stored.addEntity(project, 'character', 'Mara')).toBe(mara.id)
  expect(names(bible(project, SCRIPT))[0]).toBe('Mara 2')
})
