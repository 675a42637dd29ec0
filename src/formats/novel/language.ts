import type { BlockContent } from '@core/document/block'
import { printedText } from '@core/document/runs'

const SAMPLES = 200
const SCRIPTS = { ko: /\p{sc=Hangul}/gu, ja: /[\p{sc=Hiragana}\p{sc=Katakana}]/gu, zh: /\p{sc=Han}/gu }
/** Frequent words that the other languages here lack. */
const COMMON_WORDS = {
  en: 'the and of that with she',
  fr: 'et les est dans une elle pas',
  es: 'y el los las pero había',
  de: 'und der nicht ist sie das',
  it: 'che di non gli della è',
  pt: 'não uma com ela ao em',
  ru: 'что он она это как было',
}

/** The language that a file states, if that is a real tag. Else the one that its text is in, if that is clear. */
export function languageOf(stated: string | undefined, blocks: readonly BlockContent[]): string | undefined {
  if (stated && /^(?!und)[a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?$/i.test(stated))
    return Intl.getCanonicalLocales(stated.replaceAll('_', '-'))[0]
  const step = Math.ceil(blocks.length / SAMPLES)
  const text = blocks.flatMap((block, at) => (at % step ? [] : printedText(block).slice(0, 300))).join(' ')
  for (const [language, letters] of Object.entries(SCRIPTS))
    if ((text.match(letters)?.length ?? 0) * 5 > text.length) return language
  const words = text.toLowerCase().split(/\P{L}+/u)
  const [best] = Object.entries(COMMON_WORDS)
    .map(([language, list]) => {
      const common = new Set(list.split(' '))
      return { language, hits: words.filter((word) => common.has(word)).length }
    })
    .sort((a, b) => b.hits - a.hits)
  return best!.hits >= Math.max(3, words.length / 40) ? best!.language : undefined
}
