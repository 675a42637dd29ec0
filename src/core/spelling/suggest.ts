import { capitalise, isInCapitals, LONGEST_WORD, type Dictionary } from './dictionary'
import type { Stem } from './stems'

const MOST_SUGGESTIONS = 6
const STEMS_TRIED = 40
/** What each kind of slip costs, where a wrong letter costs 1. */
const COST = { accent: 0.2, doubling: 0.5, known: 0.9, swap: 0.6, sound: 0.8, missing: 0.85, space: 1.4, capital: 0.35 }

export const withoutAccents = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '')
const plain = (word: string) => withoutAccents(word.toLowerCase())
const SOUND_ALIKE = ['aeiouy', 'bv', 'csz', 'ckq', 'gj', 'mn']
const soundAlike = (a: string, b: string) => SOUND_ALIKE.some((group) => group.includes(a) && group.includes(b))

/** What the writer may have meant, the likeliest first. `names` are words of their own. */
export function suggest(dictionary: Dictionary, word: string, names: Iterable<string> = []): string[] {
  if (word.length > LONGEST_WORD) return []
  const typed = word.toLowerCase()
  const costs = new Map<string, number>()
  const offer = (text: string, cost: number) => costs.set(text, Math.min(cost, costs.get(text) ?? Infinity))
  const isFit = (text: string) => {
    const stem = dictionary.stemOf(text)
    return stem !== undefined && !dictionary.affixes.marks(stem.flags, 'NOSUGGEST')
  }
  const reach = typed.length < 5 ? 1.5 : typed.length < 9 ? 2.1 : 3
  const consider = (text: string, cost = distance(typed, text)) => {
    if (cost > reach || !text.split(' ').every(isFit)) return
    offer(text, cost + (text !== text.toLowerCase() && word === typed ? COST.capital : 0))
  }

  for (const [slip, meant] of dictionary.affixes.replacements)
    for (const { index, 0: found } of typed.matchAll(slip))
      consider(
        typed.slice(0, index) + meant + typed.slice(index + found.length),
        meant.includes(' ') ? COST.accent : COST.known,
      )
  for (const text of oneSlipFrom(typed, dictionary.affixes.letters)) if (isFit(text)) consider(text)
  for (let at = 2; at < typed.length - 1; at++) consider(`${typed.slice(0, at)} ${typed.slice(at)}`, COST.space)
  for (const text of formsOf(dictionary, similarStems(dictionary, typed))) consider(text)
  for (const name of names) {
    const cost = distance(typed, name)
    if (cost <= reach) offer(name, cost - COST.capital)
  }

  const ranked = [...costs].toSorted(([, a], [, b]) => a - b)
  const recase = isInCapitals(word) ? (text: string) => text.toUpperCase() : word[0] === typed[0] ? String : capitalise
  const likely = ranked.filter(([, cost]) => cost <= ranked[0]![1] + 1).map(([text]) => recase(text))
  return [...new Set(likely)].filter((text) => text !== word).slice(0, MOST_SUGGESTIONS)
}

function* oneSlipFrom(word: string, letters: string): Generator<string> {
  for (let at = 0; at <= word.length; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at)]
    if (tail.length > 1) yield head + tail[1] + tail[0] + tail.slice(2)
    if (tail && word.length > 1) yield head + tail.slice(1)
    for (const letter of letters) {
      if (letter === '.' || letter === '-') continue
      yield head + letter + tail
      if (tail) yield head + letter + tail.slice(1)
    }
  }
}

/** Those with the same first letter that share the most pairs of letters with the word. */
function similarStems({ stems }: Dictionary, word: string): Stem[] {
  const typed = plain(word)
  const opens = new Map<string, boolean>()
  const opensAlike = (letter: string) => {
    if (!opens.has(letter)) opens.set(letter, plain(letter) === typed[0])
    return opens.get(letter)!
  }
  const scored = Array.from(stems.startingWith(opensAlike), (stem) => {
    const text = plain(stem.word)
    let score = -Math.abs(text.length - typed.length) / 4
    for (let at = 1; at < text.length; at++) score += typed.includes(text.slice(at - 1, at + 1)) ? 1 : -0.4
    return { stem, score }
  })
  return scored
    .toSorted((a, b) => b.score - a.score)
    .slice(0, STEMS_TRIED)
    .map(({ stem }) => stem)
}

function* formsOf({ affixes }: Dictionary, stems: Stem[]): Generator<string> {
  const suffixes = [...affixes.suffixes.values()].flat()
  for (const { word, flags } of stems) {
    yield word
    for (const { flag, strip, add, condition } of suffixes)
      if (affixes.has(flags, flag) && word.endsWith(strip) && (condition?.test(word) ?? true))
        yield word.slice(0, word.length - strip.length) + add
  }
}

/** An edit distance in which the slips that people make most cost least. */
function distance(typed: string, candidate: string): number {
  const meant = candidate.toLowerCase()
  const [a, b] = [plain(typed), plain(meant)]
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)]
  for (let i = 1; i <= a.length; i++) {
    const [above, row] = [rows[i - 1]!, [i]]
    for (let j = 1; j <= b.length; j++) {
      const [from, to] = [a[i - 1]!, b[j - 1]!]
      const accent = typed[i - 1] === meant[j - 1] ? 0 : COST.accent
      const change = from === to ? accent : soundAlike(from, to) ? COST.sound : 1
      const missing = to === "'" ? COST.accent : to === b[j - 2] ? COST.doubling : COST.missing
      const swapped = from === b[j - 2] && to === a[i - 2] ? rows[i - 2]![j - 2]! + COST.swap : Infinity
      const extra = from === a[i - 2] ? COST.doubling : 1
      row.push(Math.min(above[j - 1]! + change, row[j - 1]! + missing, above[j]! + extra, swapped))
    }
    rows.push(row)
  }
  // People seldom get the first letter wrong.
  return rows[a.length]![b.length]! + (a[0] === b[0] ? 0 : 0.3)
}
