import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { plainBlock } from '../document/block'
import { Dictionary } from './dictionary'
import { DICTIONARIES, dictionaryFor, guessDictionary } from './languages'
import { headword, Speller } from './speller'

const files = (id) =>
  ['aff', 'dic'].map((end) => readFileSync(`node_modules/dictionary-${id.toLowerCase()}/index.${end}`))
const dictionaries = Object.fromEntries(
  await Promise.all(DICTIONARIES.map(async (id) => [id, await Dictionary.read(...files(id).map(String))])),
)
const spellerFor = (id, ownWords = []) => Object.assign(new Speller(id, dictionaries[id]), { ownWords })
const wrong = (speller, text, kind = 'action') => speller.misspelledIn(plainBlock(kind, text)).map((word) => word.text)

test.each(['en', 'fr', 'es'])('judges words as Hunspell does: %s', async (id) => {
  const factory = await createRequire(import.meta.url)('hunspell-asm').loadModule()
  const hunspell = factory.create(...files(id).map((file) => factory.mountBuffer(file)))
  const { stems, affixes } = dictionaries[id]
  const all = [...stems.startingWith(() => true)].filter(({ word }) => /^\p{L}+$/u.test(word))
  const [prefixes, suffixes] = [affixes.prefixes, affixes.suffixes].map((table) => [...table.values()].flat())
  const pick = (list, at) => list[at % list.length]
  // Mostly affixes that the stem takes, sometimes any.
  const among = (list, flags, fits, at) =>
    pick(
      list.filter((one) => fits(one) && (at % 4 === 0 || affixes.has(flags, one.flag))),
      at >> 2,
    )
  const words = (
    await fc.sample(fc.noBias(fc.array(fc.nat(), { minLength: 5, maxLength: 5 })), {
      seed: 1,
      numRuns: Number(process.env.SPELLING_WORDS ?? 1500),
    })
  )
    .map(([stem, first, second, third, casing]) => {
      let { word, flags } = pick(all, stem)
      for (const at of second % 3 === 0 ? [first, second] : [first]) {
        const suffix = among(
          suffixes,
          flags,
          ({ strip, condition }) => word.endsWith(strip) && (at % 8 === 0 || (condition?.test(word) ?? true)),
          at,
        )
        if (suffix) [word, flags] = [word.slice(0, word.length - suffix.strip.length) + suffix.add, flags + suffix.next]
      }
      const prefix = third % 3 === 0 && among(prefixes, flags, ({ strip }) => word.startsWith(strip), third)
      if (prefix) word = prefix.add + word.slice(prefix.strip.length)
      return casing % 5 === 0 ? word[0].toUpperCase() + word.slice(1) : word
    })
    .filter((word) => /^[\p{L}']{2,}$/u.test(word))
  const right = words.filter((word) => hunspell.spell(word))
  expect(Math.min(right.length, words.length - right.length)).toBeGreaterThan(words.length / 10)
  expect(words.filter((word) => dictionaries[id].has(word) !== hunspell.spell(word))).toEqual([])
})

describe('in a manuscript', () => {
  test('finds the slips and their places, also across emphasis and beside a note', () => {
    const runs = [
      { text: 'She rec' },
      { text: 'ieves', marks: { bold: true } },
      { text: 'loudr', marks: { note: true } },
      { text: ' zzxq ', marks: { boneyard: true } },
      { text: "a well-knwon 'lettr'." },
    ]
    expect(spellerFor('en').misspelledIn({ kind: 'action', runs })).toEqual([
      { text: 'recieves', from: 4, to: 12 },
      { text: 'loudr', from: 12, to: 17 },
      { text: 'knwon', from: 30, to: 35 },
      { text: 'lettr', from: 37, to: 42 },
    ])
  })

  test('knows names in any case and with their endings', () => {
    const names = ['RAGNAR LOTHBROK', 'ANAÏK', "O'DRISKA", 'MIN-JUNE']
    expect(
      wrong(spellerFor('en', names), "Ragnar’s axe, LOTHBROK's, a Ragnar-like O’Driska, Min-june and Ragnor."),
    ).toEqual(['Ragnor'])
    expect(
      wrong(spellerFor('fr', names), 'La sœur d’Anaïk dit qu’Anaïk va-t-elle à la maisn aujourd’hui.'.normalize('NFD')),
    ).toEqual(['maisn'])
    expect([headword('Ragnar’s', 'en'), headword('d’Anaïk', 'fr')]).toEqual(['Ragnar', 'Anaïk'])
  })

  test('leaves the way scripts are written alone', () => {
    const english = spellerFor('en')
    expect(wrong(english, "Wh-what? I'm goin' to the café, the boys' one. I didn't thi--")).toEqual([])
    expect(wrong(english, 'Her POV, 35mm, at www.exmpl.org or anna@exmpl.org (CONT’D) — MCDONALD')).toEqual([])
    expect(wrong(english, 'int. paris kitchn - day', 'scene_heading')).toEqual(['kitchn'])
    expect(wrong(english, 'to paris')).toEqual(['paris'])
    expect(wrong(english, 'XYLOK', 'character')).toEqual([])
  })

  test('never marks other writing systems', () => {
    expect(wrong(spellerFor('en'), '阿岚走进茶馆。 옥상에서 iPhone을 본다. 打开wifi吧 Привет teh')).toEqual(['teh'])
  })

  test('tells the two Englishes apart, and reads Spanish', () => {
    expect([wrong(spellerFor('en'), 'color colour'), wrong(spellerFor('en-GB'), 'color colour')]).toEqual([
      ['colour'],
      ['color'],
    ])
    expect(wrong(spellerFor('es'), '¿Dámelo? La cancion del DÍA.')).toEqual(['cancion'])
  })

  test('takes a megabyte without a space', () => {
    const english = spellerFor('en')
    for (const piece of ['x', 'x.']) expect(wrong(english, piece.repeat(500_000)).length).toBeLessThan(2)
    expect(english.suggest('x'.repeat(500_000))).toEqual([])
  })
})

test.each([
  [
    'en',
    'recieve receive',
    'Teh The',
    'DEFINATELY DEFINITELY',
    'acomodate accommodate',
    "dont don't",
    'paris Paris',
    'Ragnor Ragnar',
    'tommorow tomorrow',
    'alot a lot',
    'shoudn’t shouldn’t',
  ],
  ['fr', 'ete été', 'coeur cœur', 'apeller appeler', 'l’home l’homme', 'developement développement'],
  ['es', 'cancion canción', 'haver haber', 'Manana Mañana', 'exhuberante exuberante'],
])('suggests what was meant: %s', (id, ...pairs) => {
  const speller = spellerFor(id, ['RAGNAR'])
  for (const [typed, ...meant] of pairs.map((pair) => pair.split(' ')))
    expect.soft(speller.suggest(typed).slice(0, 2), typed).toContain(meant.join(' '))
})

test('chooses a dictionary by the language, or else by the text', () => {
  expect(['en-US', 'EN_gb', 'fr-CA', 'es-419', 'ko', 'de', ''].map(dictionaryFor)).toEqual([
    'en',
    'en-GB',
    'fr',
    'es',
    undefined,
    undefined,
    undefined,
  ])
  const guess = (text, ...preferred) => guessDictionary(text, preferred)
  expect(guess('She opens the door and looks at him.', 'ko')).toBe('en')
  expect(guess('She opens the door and looks at him.', 'fr', 'en-AU')).toBe('en-GB')
  expect(guess('Elle ouvre la porte et regarde dans le noir.', 'en')).toBe('fr')
  expect(guess('Ella abre la puerta y mira hacia el mar.', 'en')).toBe('es')
  expect(guess('Pluie.', 'fr')).toBe('fr')
  expect(guess('S#1. 옥상 (밤) 비가 온다', 'en')).toBeUndefined()
  expect(guess('Sie öffnet die Tür und es ist der Wind des Nordens. '.repeat(30), 'en')).toBeUndefined()
  expect(
    guess('Lei apre la porta con una chiave e guarda il mare del nord, le onde. '.repeat(30), 'en'),
  ).toBeUndefined()
})

test('a stammer of any length is one misspelling at most', () => {
  expect(wrong(spellerFor('en'), `${'Wh-'.repeat(200_000)}whatt`)).toEqual(['whatt'])
})
