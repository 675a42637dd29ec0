import type { Block } from '../document/block'
import { printedText } from '../document/runs'
import { speakerOf } from '../document/scenes'
import { entityNamed, nameKey, type Entity } from '../project/bible/entity'
import { NARRATOR } from './chosen-voices'

/** What one voice says of one block. */
export interface Speech {
  block_id: string
  speaker: string
  text: string
}

export type VoiceType = 'female' | 'male' | 'any'

/** The most that speech servers take at once is 4,096 characters. */
const LONGEST_SPEECH = 2_000
const NARRATED = new Set(['scene_heading', 'action', 'shot', 'transition', 'general', 'centered'])
const SETTINGS = /^(?:(INT\.?\/EXT|EXT\.?\/INT|I\/E)|(INT)|EXT)(?:\.|\b)/i
const SYLLABLES = /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/gu
const WOMAN = /\b(?:f|female|woman|girl|she|femme|fille|f[eé]minin|mujer|femenino|chica)\b|여|女/i
const MAN = /\b(?:m|male|man|boy|he|homme|gar[cç]on|masculin|hombre|masculino|chico)\b|남|男/i
const SETTING_WORDS: Record<string, [inside: string, outside: string]> = {
  en: ['Interior', 'Exterior'],
  es: ['Interior', 'Exterior'],
  fr: ['Intérieur', 'Extérieur'],
  ko: ['실내', '실외'],
  zh: ['内景', '外景'],
}

/** What is said aloud, in order. Cues and parentheticals are for the actors, and notes for the writer. */
export function speechesOf(blocks: readonly Block[], narration: boolean): Speech[] {
  let cue = NARRATOR
  return blocks.flatMap((block) => {
    const isSpoken = block.kind === 'dialogue' || block.kind === 'lyrics'
    if (block.kind === 'character') cue = speakerOf(block)
    else if (!isSpoken && block.kind !== 'parenthetical') cue = NARRATOR
    if (block.attrs?.omitted || !(isSpoken || (narration && NARRATED.has(block.kind)))) return []
    return inPieces(printedText(block).trim())
      .filter((text) => /[\p{L}\p{N}]/u.test(text))
      .map((text) => ({ block_id: block.id, speaker: cue, text }))
  })
}

function inPieces(text: string): string[] {
  if (text.length <= LONGEST_SPEECH) return [text]
  const pieces = ['']
  for (const [sentence] of text.matchAll(/[^.!?。！？]{1,900}[.!?。！？]{0,9}|[.!?。！？]{1,9}/gu)) {
    if (pieces.at(-1)!.length + sentence.length > LONGEST_SPEECH) pieces.push('')
    pieces[pieces.length - 1] += sentence
  }
  return pieces
}

/** As a reader says it: "INT." is a word, and a line in capitals is not spelt out. */
export function pronounced({ speaker, text }: Speech, language: string): string {
  if (speaker !== NARRATOR || /\p{Ll}/u.test(text)) return text
  const words = SETTING_WORDS[language]
  const setting = (all: string, both?: string, inside?: string) =>
    !words ? all : `${both ? words.join(', ') : words[inside ? 0 : 1]}.`
  return text
    .toLowerCase()
    .replace(SETTINGS, setting)
    .replaceAll(/ [-–—]+ /g, ', ')
}

/** About how long it takes to say. A Chinese, Japanese or Korean character is a whole syllable. */
export function spokenSeconds(text: string): number {
  return (text.length + 3 * (text.match(SYLLABLES)?.length ?? 0)) / 15
}

/** The language of one line: the one that its writing gives away, else the first likely one that it can be. */
export function languageOf(text: string, likely: readonly (string | undefined)[]): string {
  const languages = likely.flatMap((tag) => /^[a-z]{2,3}\b/.exec(tag?.toLowerCase() ?? '') ?? [])
  if (/\p{Script=Hangul}/u.test(text)) return 'ko'
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)) return 'ja'
  if (/\p{Script=Han}/u.test(text)) return languages[0] === 'ja' ? 'ja' : 'zh'
  const hasLetters = /\p{L}/u.test(text)
  return languages.find((language) => !hasLetters || !['ko', 'ja', 'zh'].includes(language)) ?? 'en'
}

function voiceTypeOf(character: Entity | undefined): VoiceType {
  const gender = character?.fields.gender ?? ''
  return WOMAN.test(gender) ? 'female' : MAN.test(gender) ? 'male' : 'any'
}

/**
 * A voice for each speaker. `chosen` goes by `nameKey`. The others get one that suits their gender in the bible, by
 * their place in it, so that it holds from scene to scene. Two share a voice only when the voices run out.
 */
export function castVoices(
  speakers: readonly string[],
  voices: Readonly<Record<string, VoiceType>>,
  chosen: Readonly<Record<string, string>>,
  entities: readonly Entity[],
): Map<string, string> {
  const all = Object.keys(voices)
  const characters = entities.filter(({ kind }) => kind === 'character')
  const cast = new Map<string, string>()
  for (const speaker of speakers) {
    const voice = chosen[nameKey(speaker)]
    if (voice && all.includes(voice)) cast.set(speaker, voice)
  }
  const waiting = speakers
    .filter((speaker) => !cast.has(speaker))
    .map((speaker) => {
      const character = entityNamed(characters, 'character', speaker)
      return { speaker, type: voiceTypeOf(character), place: character ? characters.indexOf(character) + 1 : 0 }
    })
  for (const { speaker, type, place } of waiting.toSorted((a, b) => a.place - b.place)) {
    const start = place % all.length
    const inTurn = [...all.slice(start), ...all.slice(0, start)]
    const suitable = inTurn.filter((voice) => type === 'any' || voices[voice] === type || voices[voice] === 'any')
    const taken = new Set(cast.values())
    cast.set(speaker, suitable.find((voice) => !taken.has(voice)) ?? suitable[0] ?? inTurn[0]!)
  }
  return cast
}
