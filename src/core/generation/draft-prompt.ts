import type { BlockContent } from '../document/block'
import type { Heading } from '../document/headings'
import { oneLine } from '../document/one-line'
import { printedText } from '../document/runs'
import { sceneAt, scenesOf, speakerOf } from '../document/scenes'
import { finder } from '../edits/find'
import { cueOf } from '../layout/speech'
import { entityNamed, type Entity } from '../project/bible/entity'

// The writer's words stay in their language. The words around them are English, which picture models follow best.

type Blocks = readonly BlockContent[]

/** In characters. Models weigh the start of a prompt most, and some read only its first few hundred words. */
const ROOM = { subject: 500, look: 160, aside: 240 }
const MOST_DESCRIBED = 4
const NO_LETTERING = 'No text, captions or watermark.'

/** A prompt for a character's portrait, a location or a prop. `blocks` is the episode in which it first appears. */
export function draftEntityPrompt(entity: Entity, blocks: Blocks): string {
  const name = readable(entity.name)
  const { description, appearance, bio } = entity.fields
  if (entity.kind === 'character') {
    return prose(
      [`Cinematic portrait of ${name}`, ...factsOf(entity)].join(', '),
      opening(appearance, ROOM.subject) || opening(bio, ROOM.aside),
      introduction(entity, blocks),
      'Head and shoulders, looking just off camera, soft natural light, shallow depth of field, plain background.',
      NO_LETTERING,
    )
  }
  if (entity.kind === 'prop') {
    return prose(
      `Studio photograph of a film prop: ${name}`,
      opening(description, ROOM.subject) || introduction(entity, blocks),
      'The whole object alone on a neutral background, soft even light, sharp detail.',
      NO_LETTERING,
    )
  }
  const scene = scenesOf(blocks).find(({ location }) => entityNamed([entity], 'location', location))
  return prose(
    `Wide establishing shot of a film location: ${placeOf({ ...scene, location: entity.name })}`,
    opening(description, ROOM.subject) || (scene && opening(actionIn(blocks, scene.start, scene.end), ROOM.aside)),
    'No people, cinematic light, realistic detail.',
    NO_LETTERING,
  )
}

export interface Moment {
  blocks: Blocks
  /** A scene's heading, for how the scene opens, or the line in it that is to be shown. */
  position: number
  entities: readonly Entity[]
  /** What the writer wants of this shot. It takes the place of the script's action. */
  note?: string
}

/** A prompt for a frame or a clip: what happens, where, and how the people and things in it look. */
export function draftScenePrompt(kind: 'storyboard_frame' | 'video_shot', moment: Moment): string {
  const { blocks, position, entities, note } = moment
  const scene = sceneAt(blocks, position)
  const end = scene?.end ?? position + 1
  const happening = opening(note?.trim() || happeningAt(blocks, position, end) || scene?.summary, ROOM.subject)
  const named = entities.filter((entity) => entity.kind !== 'location' && mentions(entity)(happening))
  const speakers = (scene?.characters ?? []).flatMap((name) => entityNamed(entities, 'character', name) ?? [])
  const people = named.filter((entity) => entity.kind === 'character')
  const shown = [
    ...new Set(people.length > 0 || note?.trim() ? people : speakers),
    ...named.filter((entity) => entity.kind === 'prop'),
  ].slice(0, MOST_DESCRIBED)
  const location = scene && entityNamed(entities, 'location', scene.location)
  const isVideo = kind === 'video_shot'
  return prose(
    [isVideo ? 'One continuous film shot' : 'Cinematic film still', scene && placeOf(scene)].filter(Boolean).join(': '),
    happening,
    ...shown.map(lookOf),
    opening(location?.fields.description, ROOM.aside),
    isVideo ? 'Natural movement, steady camera, no cuts.' : 'Widescreen, clear staging, natural light.',
    NO_LETTERING,
  )
}

/** A speech shows as its speaker speaking: quoted words would be drawn as lettering. */
function happeningAt(blocks: Blocks, position: number, end: number): string {
  const cue = cueOf(blocks, position) ?? position
  if (blocks[cue]?.kind !== 'character') return actionIn(blocks, position, end)
  return `Close on ${readable(speakerOf(blocks[cue]))}, speaking.`
}

function actionIn(blocks: Blocks, from: number, to: number): string {
  const lines = blocks.slice(from, to).filter(({ kind }) => kind === 'action' || kind === 'shot')
  return prose(...lines.map(printedText))
}

/** The first sentence of action that names it, which is where a screenplay says how someone looks. */
function introduction(entity: Entity, blocks: Blocks): string {
  const names = mentions(entity)
  const paragraph = blocks.find((block) => block.kind === 'action' && names(printedText(block)))
  return paragraph ? opening(sentencesOf(printedText(paragraph)).find(names), ROOM.aside) : ''
}

function mentions({ name, aliases }: Entity): (text: string) => boolean {
  const finders = [name, ...aliases].map((own) => finder(own, { wholeWord: true }))
  return (text) => finders.some((find) => find(text).length > 0)
}

function factsOf({ fields: { gender, age, occupation } }: Entity): string[] {
  const years = age && /^\d+$/.test(age.trim()) ? `${age.trim()} years old` : age
  return [gender, years, occupation].map((fact) => opening(fact, ROOM.look)).filter(Boolean)
}

function lookOf(entity: Entity): string {
  const look = [...factsOf(entity), opening(entity.fields.appearance ?? entity.fields.description, ROOM.look)]
  return look.some(Boolean) ? `${readable(entity.name)}: ${look.filter(Boolean).join(', ')}` : ''
}

/** These say when a scene is, against the one before, and nothing of its light. */
const RELATIVE_TIME = /CONTINUOUS|LATER|SAME/

function placeOf({ location = '', setting, time = '' }: Partial<Heading>): string {
  const light = RELATIVE_TIME.test(time) ? '' : time.toLowerCase()
  return [readable(location), setting !== 'both' && setting, light].filter(Boolean).join(', ')
}

/** Models tend to paint words in capitals as signs. */
function readable(name: string): string {
  if (name !== name.toUpperCase()) return name
  return name.toLowerCase().replace(/(?<![\p{L}\p{N}'’])\p{L}/gu, (letter) => letter.toUpperCase())
}

const sentences = new Intl.Segmenter('en', { granularity: 'sentence' })

function sentencesOf(text: string): string[] {
  const found: string[] = []
  for (const { segment } of sentences.segment(oneLine(text))) {
    if (/\b(?:dr|mr|ms|mrs|st)\. $/i.test(found.at(-1) ?? '')) found.push(found.pop()! + segment)
    else found.push(segment)
  }
  return found
}

/** As many whole sentences as fit in `room`, or as much of the first. */
function opening(text: string | undefined, room: number): string {
  const [first = '', ...others] = sentencesOf((text ?? '').slice(0, room * 4))
  let kept = first
  for (const sentence of others) {
    if (kept.length + sentence.length > room) break
    kept += sentence
  }
  if (kept.length <= room) return kept.trim()
  return [...kept]
    .slice(0, room)
    .join('')
    .replace(/ \S{0,30}$/, '')
}

function prose(...parts: (string | undefined)[]): string {
  const written = parts.map((part) => part?.trim() ?? '').filter(Boolean)
  return written.map((part) => (/[.!?…:。！？]["”’」)]?$/.test(part) ? part : `${part}.`)).join(' ')
}
