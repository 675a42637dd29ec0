import { isLiteralElement, isPoundElement, parse } from '@formatjs/icu-messageformat-parser'
import { describe, expect, test } from 'vitest'
import { LOCALES, matchLocale } from './locale'

const modules = import.meta.glob('./messages/*.ts', { eager: true })

/** Each message of each catalogue, under a name that says where it is. */
function* messagesIn(value, path) {
  if (typeof value !== 'object') return
  if (LOCALES.some((locale) => typeof value[locale] === 'string')) yield [path, value]
  else for (const [key, inner] of Object.entries(value)) yield* messagesIn(inner, `${path} ${key}`)
}
const messages = [...messagesIn(modules, '')]

function namesIn(elements) {
  return elements
    .filter((element) => !isLiteralElement(element) && !isPoundElement(element))
    .flatMap(({ value, options = {} }) => [value, ...Object.values(options).flatMap((option) => namesIn(option.value))])
}

/** The values that a text asks for, on any branch. Undefined if it is not valid ICU. */
function argumentsOf(text) {
  try {
    return text.includes('{') ? [...new Set(namesIn(parse(text)))].toSorted((a, b) => a.localeCompare(b)).join(' ') : ''
  } catch {
    return undefined
  }
}

const faults = (check) =>
  messages.flatMap(([path, message]) =>
    LOCALES.filter((locale) => check(message[locale], locale, message)).map((locale) => `${path} ${locale}`),
  )

describe('every message', () => {
  test('is found by this test', () => expect(messages.length).toBeGreaterThan(200))

  test('is written in every language', () => expect(faults((text) => !text?.trim())).toEqual([]))

  test('is valid ICU', () => expect(faults((text) => argumentsOf(text) === undefined)).toEqual([]))

  test('asks for the same values in every language', () => {
    expect(faults((text, _, { en }) => argumentsOf(text) !== argumentsOf(en))).toEqual([])
  })

  test('has no straight apostrophe, which ICU takes for an escape', () =>
    expect(faults((text) => text.includes("'"))).toEqual([]))

  test('is not left in English where it is a sentence', () => {
    const isCopied = (text, locale, { en }) => locale !== 'en' && text === en && /\b[a-z]+ [a-z]+ [a-z]+\b/.test(en)
    expect(faults(isCopied)).toEqual([])
  })

  test.each([
    ['fr', 'a breaking space at its punctuation', / (?!::)[:;?!»]|« /],
    ['es', 'a question that is not opened', /^[^¿]*\?/],
    ['ko', 'double quotes or a choice of particles', /[“”]|이\(가\)|을\(를\)|\(으\)로/],
    ['zh', 'Latin punctuation', /\p{Script=Han}[,:;?!.(]/u],
  ])('in %s is free of %s', (language, _, wrong) =>
    expect(faults((text, locale) => locale === language && wrong.test(text))).toEqual([]),
  )
})

test('the check notices a broken message and a renamed value', () => {
  expect(argumentsOf('{count, plural, one {# page}')).toBeUndefined()
  expect(argumentsOf('{n, plural, one {page} other {# pages de {titre}}}')).toBe('n titre')
})

test.each([
  [['fr-CA', 'en-US'], 'fr'],
  [['de-DE', 'ko_KR'], 'ko'],
  [['zh-Hans-CN'], 'zh'],
  [['de'], 'en'],
])('the system languages %j give %s', (preferred, locale) => expect(matchLocale(preferred)).toBe(locale))
