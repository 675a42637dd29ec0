import { expect, test } from 'vitest'
import { plainBlock } from '../document/block'
import { castVoices, languageOf, pronounced, speechesOf } from './speeches'

const VOICES = { Al: 'male', Bea: 'female', Cy: 'male', Di: 'female' }
const character = (name, gender) => ({ kind: 'character', name, aliases: [], fields: { gender } })

test('voices suit the bible, differ while they last, and hold from scene to scene', () => {
  const bible = [
    character('Mara', 'Femme'),
    character('Tom', '男'),
    character('Ida', 'female'),
    character('Eve', 'woman'),
  ]
  const cast = (...speakers) => Object.fromEntries(castVoices(speakers, VOICES, {}, bible))
  expect(cast('IDA', '', 'TOM', 'MARA')).toEqual({ '': 'Al', MARA: 'Bea', TOM: 'Cy', IDA: 'Di' })
  expect(cast('IDA')).toEqual({ IDA: 'Di' })
  expect(cast('MARA', 'IDA', 'EVE').EVE).toBe('Bea')
  expect(Object.fromEntries(castVoices(['MARA', 'TOM'], VOICES, { tom: 'Bea', mara: 'Gone' }, bible))).toEqual({
    TOM: 'Bea',
    MARA: 'Di',
  })
})

test('a long speech is cut between sentences, with no word lost', () => {
  const text = 'It goes on. And on! '.repeat(400).trim()
  const speeches = speechesOf(
    [plainBlock('character', 'MARA (V.O.)'), plainBlock('dialogue', text), plainBlock('action', '...')],
    true,
  )
  expect(speeches.map((speech) => speech.text).join('')).toBe(text)
  expect(speeches.every((speech) => speech.speaker === 'MARA' && speech.text.length <= 2000)).toBe(true)
})

test.each([
  ['Bonjour', ['fr-CA', 'en'], 'fr'],
  ['안녕', ['en'], 'ko'],
  ['你好', [undefined, 'en'], 'zh'],
  ['東京', ['ja'], 'ja'],
  ['Hello', ['zh-Hans', 'ko'], 'en'],
  ['1984', ['ko'], 'ko'],
  ['Hello', ['../x', '-v'], 'en'],
])('%s with %j is in %s', (text, likely, language) => expect(languageOf(text, likely)).toBe(language))

test.each([
  ['INT./EXT. CAR - DAY', 'en', 'Interior, Exterior. car, day'],
  ['EXT. PORT - NUIT', 'fr', 'Extérieur. port, nuit'],
  ['INTERCUT', 'en', 'intercut'],
])('%s is read as words', (text, language, said) => expect(pronounced({ speaker: '', text }, language)).toBe(said))
