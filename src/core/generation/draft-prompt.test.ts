import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { blocksOf, positionWith, scriptOf } from '../edits/testing/documents'
import { readBible } from '../project/bible/entities'
import { sightingsIn } from '../project/bible/sightings'
import { addEntity } from '../project/bible/stored-entities'
import { draftEntityPrompt, draftScenePrompt } from './draft-prompt'

const SCRIPT = `EXT. OLD PIER - NIGHT

Fog. A marathon poster peels. Dr. MARA, wind-burnt, lifts the lantern. [[Cut this?]]

MARA
Nobody is coming.

INT. FERRY - CONTINUOUS

TOM
Wait.`

function story(fountain, ...entries) {
  const doc = scriptOf(fountain)
  const blocks = blocksOf(doc)
  const project = new Y.Doc()
  for (const entry of entries) addEntity(project, ...entry)
  const { entities } = readBible(project, sightingsIn([{ id: 'one', blocks }]))
  return {
    of: (name) =>
      draftEntityPrompt(
        entities.find((entity) => entity.name === name),
        blocks,
      ),
    at: (words, note, kind = 'storyboard_frame') =>
      draftScenePrompt(kind, { blocks, entities, note, position: positionWith(doc, words) }),
  }
}

const full = story(
  SCRIPT,
  ['character', 'MARA', { age: '34', occupation: 'ferry pilot', appearance: 'Cropped grey hair', bio: 'A secret.' }],
  ['character', 'TOM', { appearance: 'Red scarf.' }],
  ['location', 'OLD PIER', { description: 'Rotting boards.' }],
  ['prop', 'Lantern', { description: 'Dented brass.' }],
)

test('a portrait joins the entry with the sentence that introduces the character', () => {
  expect(full.of('MARA')).toMatch(
    /^Cinematic portrait of Mara, 34 years old, ferry pilot\. Cropped grey hair\. Dr\. MARA, wind-burnt, lifts the lantern\. Head/,
  )
})

test('a location and a prop use their description, else the script', () => {
  expect(full.of('OLD PIER')).toContain('Old Pier, exterior, night. Rotting boards. No people')
  expect(full.of('Lantern')).toContain('Lantern. Dented brass.')
  const bare = story(SCRIPT, ['prop', 'Lantern'])
  expect(bare.of('OLD PIER')).toContain('night. Fog. A marathon poster peels.')
  expect(bare.of('Lantern')).toContain('lifts the lantern.')
})

test('a frame describes who and what is in it, and leaves out notes and dialogue', () => {
  expect(full.at('OLD PIER')).toBe(
    'Cinematic film still: Old Pier, exterior, night. Fog. A marathon poster peels. Dr. MARA, wind-burnt, lifts the lantern. ' +
      'Mara: 34 years old, ferry pilot, Cropped grey hair. Lantern: Dented brass. Rotting boards. ' +
      'Widescreen, clear staging, natural light. No text, captions or watermark.',
  )
  expect(full.at('Nobody')).toContain('night. Close on Mara, speaking. Mara: 34')
  expect(full.at('FERRY')).toContain('Ferry, interior. Tom: Red scarf.')
})

test("a shot's note takes the place of the action", () => {
  expect(full.at('OLD PIER', 'Low angle on Tom', 'video_shot')).toMatch(
    /^One continuous film shot: Old Pier, exterior, night\. Low angle on Tom\. Tom: Red scarf\. Rotting/,
  )
})

test('Chinese needs no spaces, and a long text is cut', () => {
  const chinese = story(`.内景 茶馆 - 夜\n\n雨很大。林夏推门进来。${'灯在晃。'.repeat(5000)}\n\n@林夏\n有人吗？`)
  expect(chinese.of('林夏')).toContain('林夏. 林夏推门进来。 Head')
  expect(chinese.at('茶馆')).toContain('茶馆, interior, 夜. 雨很大。')
  expect(chinese.at('茶馆').length).toBeLessThan(700)
  expect(chinese.at('茶馆', '字'.repeat(5000)).length).toBeLessThan(700)
})
