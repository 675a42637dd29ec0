import type { Block } from '../document/block'
import { printedText } from '../document/runs'
import { mapInSteps, type Steps } from '../document/steps'
import type { BlockSplices } from './blocks'

export interface FindOptions {
  matchCase?: boolean
  wholeWord?: boolean
  /** A straight quotation mark also matches a curly one, and a space any other. */
  anyTypography?: boolean
}

/** UTF-16 offsets, `to` excluded. */
export interface Match {
  from: number
  to: number
}

// Chinese, Japanese and Thai put no gaps between words, so their letters never make a match part of a longer word.
const GAPLESS = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}`
const HANGUL = String.raw`\p{sc=Hangul}`
const LETTER = String.raw`[[\p{L}\p{N}\p{M}_]--[${GAPLESS}${HANGUL}]]`
// A Korean word carries its particles: 도윤 is a whole word in 도윤이가, but 바다 is not in 바다코끼리.
const PARTICLES =
  '은|는|이|가|을|를|의|에|에서|에게|한테|께|께서|와|과|도|만|로|으로|랑|하고|부터|까지|보다|처럼|아|야|씨|님|들|다|나|요'
const TYPOGRAPHY: Record<string, string> = { "'": "['‘’]", '"': '["“”]', ' ': String.raw`\s` }
const startsWith = (letters: string, text: string) => new RegExp(`^${letters}`, 'v').test(text)

/** Returns a function that lists the matches in a text. Composed and decomposed accents match each other. */
export function finder(
  query: string,
  { matchCase, wholeWord, anyTypography }: FindOptions = {},
): (text: string) => Match[] {
  if (!query) return () => []
  const letters = [...query.normalize('NFC')]
  let source = letters.map((letter) => (anyTypography && TYPOGRAPHY[letter]) || spellings(letter)).join('')
  if (wholeWord) {
    if (startsWith(LETTER, letters[0]!)) source = `(?<!${LETTER})${source}`
    if (startsWith(HANGUL, letters[0]!)) source = `(?<!${HANGUL})${source}`
    if (startsWith(LETTER, letters.at(-1)!)) source += `(?!${LETTER})`
    if (startsWith(HANGUL, letters.at(-1)!)) source += `(?=(?:${PARTICLES}){0,3}(?!${HANGUL}))`
  }
  const pattern = new RegExp(`${source}(?![\\u0300-\\u036f])`, matchCase ? 'gv' : 'giv')
  return (text) => {
    const matches: Match[] = []
    for (let match; (match = pattern.exec(text));) matches.push({ from: match.index, to: pattern.lastIndex })
    return matches
  }
}

function spellings(letter: string): string {
  const escape = (text: string) => Array.from(text, (point) => `\\u{${point.codePointAt(0)!.toString(16)}}`).join('')
  const decomposed = letter.normalize('NFD')
  return decomposed === letter ? escape(letter) : `(?:${escape(letter)}|${escape(decomposed)})`
}

/** Every match in the printed text of `blocks`, as the splices that replace it. */
export function* findReplacements(
  blocks: readonly Block[],
  query: string,
  replacement: string,
  options?: FindOptions,
): Steps<BlockSplices[]> {
  const find = finder(query, options)
  const found = yield* mapInSteps(blocks, (block) => {
    // OMITTED is a placeholder, and no word of the script.
    if (block.attrs?.omitted) return []
    const splices = find(printedText(block)).map((match) => ({ ...match, text: replacement }))
    return splices.length > 0 ? [{ id: block.id, splices }] : []
  })
  return found.flat()
}
