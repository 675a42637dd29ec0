export const DICTIONARIES = ['en', 'en-GB', 'fr', 'es'] as const
export type DictionaryId = (typeof DICTIONARIES)[number]

const BRITISH = /^en[-_](GB|IE|AU|NZ|ZA|IN)\b/i
/** Each language's commonest words that its neighbours lack. They make up a tenth or more of any text in it. */
const COMMON_WORDS = {
  en: 'the and you that with his her she what this they from have are it at to',
  fr: 'le les et est une des du je elle vous pas dans sur qui au avec pour ne',
  es: 'el los las y qué él ella pero muy hay yo sus hacia con del por su es una',
}
const TELLING_SHARE = 0.04
const ENOUGH_WORDS = 200

/** The bundled dictionary for a BCP 47 tag, if there is one. */
export function dictionaryFor(language: string): DictionaryId | undefined {
  if (BRITISH.test(language)) return 'en-GB'
  return DICTIONARIES.find((id) => id === language.toLowerCase().split(/[-_]/)[0])
}

/**
 * The dictionary for a text whose language nobody has set. `preferred` are the writer's languages, which decide
 * between the two Englishes and for a text that is too short to tell. A text in another language gets none.
 */
export function guessDictionary(sample: string, preferred: readonly string[]): DictionaryId | undefined {
  const words = sample.toLowerCase().match(/[\p{sc=Han}]|\p{L}+/gu) ?? []
  const [best, second] = Object.entries(COMMON_WORDS)
    .map(([id, list]) => {
      const common = new Set(list.split(' '))
      const found = words.filter((word) => common.has(word))
      return { id, count: found.length, kinds: new Set(found).size }
    })
    .toSorted((a, b) => b.kinds - a.kinds)
  const isClear = best!.kinds >= 2 + second!.kinds * 2 && best!.count >= words.length * TELLING_SHARE
  const isForeign =
    words.length >= ENOUGH_WORDS || words.filter((word) => !/\p{sc=Latin}/u.test(word)).length * 2 > words.length
  const id = dictionaryFor(isClear ? best!.id : isForeign ? '' : (preferred[0] ?? ''))
  return id === 'en' && preferred.some((tag) => BRITISH.test(tag)) ? 'en-GB' : id
}
