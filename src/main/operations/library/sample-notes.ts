import { indexOf } from '@core/document/block-index'
import { printedText } from '@core/document/runs'
import { beatsOf } from '@core/project/beats'
import { type CARD_COLORS, setSceneColor } from '@core/project/cards'
import type { EntityFields, EntityKind } from '@core/project/bible/entity'
import { writeOutline } from '@core/project/outlines'
import { addEntity, addRelation } from '@core/project/bible/stored-entities'
import { shotsOf } from '@core/project/shots'
import type * as Y from 'yjs'

const OUTLINE =
  'A widower hands his wife’s things in to the lost property office, one at a time. The clerk who finds him out has ninety days before the rules give them back.'

/** Each with the place of its scene. */
const BEATS: [title: string, text: string, scene: number][] = [
  ['The eleventh find', 'A routine, seen from Marit’s side of the counter. She has been keeping count.', 0],
  ['Caught in the glass', 'She sees him lose the scarf on purpose, and says nothing.', 1],
  ['Fourteen across', 'Laid side by side, the things tell her whose they were.', 2],
  ['Ninety days', 'She follows the rule and it hurts him. So she finds another rule.', 3],
  ['A long form', 'He talks, she writes, and the tram goes without him.', 4],
]

const COLORS: (typeof CARD_COLORS)[number][] = ['orange', 'blue', 'blue', 'orange', 'green']

/** Those of the first scene. */
const SHOTS: [note: string, seconds: number][] = [
  ['Wide. The cellar, and every tag shivering under a tram.', 5],
  ['Close on the glove as he smooths each finger.', 4],
  ['From the high shelf, looking down: Otto, looking up.', 3],
]

export const SAMPLE_COMMENT = {
  quote: "It's a careless line.",
  text: 'Does he know that she is counting? It may be funnier if he does.',
}

/** Gives the sample its bible, beats, outline, shots and card colours. */
export function addSampleNotes(project: Y.Doc, script: Y.Doc, episodeId: string, newId: () => string): void {
  const headings = indexOf(script).blocks.filter(({ kind }) => kind === 'scene_heading')
  headings.forEach(({ id }, at) => setSceneColor(script, id, COLORS[at]))
  writeOutline(project, undefined, OUTLINE)
  for (const [title, text, scene] of BEATS)
    beatsOf(project).insert(newId(), { title, text, episodeId, sceneId: headings[scene]!.id })
  const scene = { episodeId, sceneId: headings[0]!.id, heading: printedText(headings[0]!) }
  for (const [note, seconds] of SHOTS) shotsOf(project).insert(newId(), { ...scene, note, seconds })

  const add = (kind: EntityKind, name: string, fields: EntityFields) => ({
    id: addEntity(project, kind, name, fields),
    name,
  })
  const otto = add('character', 'OTTO', {
    gender: 'Man',
    age: '78',
    occupation: 'Retired piano tuner',
    bio: 'Widowed in February, after fifty-one years. He has never lost anything in his life.',
    appearance: 'Tall and a little stooped, in the good coat whatever the weather.',
  })
  const marit = add('character', 'MARIT', {
    gender: 'Woman',
    age: '34',
    occupation: 'Lost property clerk',
    bio: 'Took the job for one summer, nine years ago. She can tell a person from their umbrella.',
    appearance: 'A cardigan, a pen behind each ear.',
  })
  const signe = add('character', 'SIGNE', {
    bio: 'Otto’s wife. Never seen, and in every scene. She did the crossword in ink.',
  })
  add('location', 'LOST PROPERTY', { description: 'A cellar under the tram depot, with one window at pavement level.' })
  add('prop', 'Reading glasses', { description: 'Tortoiseshell. The left arm is bent.' })
  addRelation(project, newId(), otto, signe, 'widower of')
  addRelation(project, newId(), marit, otto, 'keeps a file on')
}
