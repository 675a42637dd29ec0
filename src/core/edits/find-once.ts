import { Refusal } from '../protocol/refusal'
import type { Match } from './find'
import { invalidEdit } from './refusals'

/** Where `words` stands in `text`, overlapping matches included. */
export function occurrences(text: string, words: string): number[] {
  const found: number[] = []
  if (words) for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) found.push(at)
  return found
}

/** The one place where `find` stands, to the letter, in the text of a line or chapter. A refusal calls it `argument`. */
export function findOnce(text: string, find: string, place: 'line' | 'chapter' | 'text', argument = 'find'): Match {
  if (!find) throw invalidEdit(`"${argument}" is empty. Quote words from the ${place}.`)
  const found = occurrences(text, find)
  if (found.length === 1) return { from: found[0]!, to: found[0]! + find.length }
  const wording = found.length === 0 && exactWording(text, find)
  const problem =
    found.length > 1
      ? `occurs ${found.length} times in the ${place} and must occur once. Add the words around it until it is unique.`
      : wording
        ? `differs from the ${place} in quotes, dashes or spaces. Use its exact wording:\n${wording}\n`
        : `does not occur in the ${place}. Read the ${place} again and copy the words exactly.`
  throw new Refusal('mcp.findNotUnique', `The text of "${argument}" ${problem}`)
}

function exactWording(text: string, find: string): string | undefined {
  const [haystack, needle] = [skeleton(text), skeleton(find)]
  const [at] = occurrences(haystack.text, needle.text)
  return at === undefined ? undefined : text.slice(haystack.starts[at], haystack.ends[at + needle.text.length - 1])
}

/** A text without spaces and with one kind of quote and dash, and for each of its units the stretch it came from. */
function skeleton(source: string): { text: string; starts: number[]; ends: number[] } {
  const result = { text: '', starts: [] as number[], ends: [] as number[] }
  for (const { 0: whole, 1: quote, 2: dash, index } of source.matchAll(/(\p{QMark})|(\p{Dash}+)|[^\s\u200b]/gu)) {
    const plain = quote ? '"' : dash ? '-' : whole.normalize('NFKD')
    result.text += plain
    for (let unit = 0; unit < plain.length; unit++) {
      result.starts.push(index)
      result.ends.push(index + whole.length)
    }
  }
  return result
}
