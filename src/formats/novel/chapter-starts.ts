import type { BlockContent } from '@core/document/block'
import { printedText } from '@core/document/runs'
import { CONTENTS_NAME, FRONT_MATTER_NAME, lettersOf, titleIn, valueOf, type Title } from './titles'

/** A block that is the title of a chapter, or of a part made of chapters. */
export interface Start {
  index: number
  isPart: boolean
}

interface Candidate {
  index: number
  text: string
  level?: number
  title?: Title
  /** The letters between it and the next candidate. */
  body: number
}

/** Under "Contents", an entry may have a line or two of its own. */
const LONGEST_SUMMARY = 400
const SHORTEST_UNNUMBERED = 1000

const ranked = (found: Candidate[], rank: Title['rank']) => found.filter(({ title }) => title?.rank === rank)

/** Goes by headings where there are any, unless more chapters are named in plain paragraphs. Else by bare numbers, or capitals. */
export function chapterStarts(blocks: readonly BlockContent[], skipped: number, trustsHeadings: boolean): Start[] {
  const texts = blocks.map((block) => printedText(block).trim())
  const letters = [0]
  for (const text of texts) letters.push(letters.at(-1)! + (/\p{L}/u.test(text) ? text.length : 0))
  const all = blocks.flatMap((block, index): Candidate[] => {
    const level = block.kind === 'heading' ? (block.attrs?.level ?? 1) : undefined
    return index === skipped || !texts[index]
      ? []
      : [{ index, text: texts[index], level, title: titleIn(texts[index]), body: 0 }]
  })
  const measured = (found: Candidate[]) =>
    found.map((one, at) => ({
      ...one,
      body: letters[found[at + 1]?.index ?? blocks.length]! - letters[one.index + 1]!,
    }))
  const real = (found: Candidate[]) => withoutContents(measured(found), texts)

  const headings = byHeadings(real(all.filter(({ level }) => level)))
  if (trustsHeadings) return headings
  const named = withoutEchoes(real(all.filter(({ title }) => title && title.rank !== 'number')))
  // Where "I. A Scandal" has sections "I." and "II.", the style that comes first is the chapters'.
  const [numbers = []] = [true, false]
    .map((isBare) => countingUp(real(ranked(all, 'number').filter(({ title }) => title!.isBare === isBare))))
    .filter((run) => run.length > 0)
    .sort((a, b) => a[0]!.index - b[0]!.index)
  const chapters = ranked(named, 'chapter')
  const namedInText = chapters.filter(({ level }) => !level).length
  if (headings.length > 0 && (namedInText < 2 || namedInText <= headings.length)) return headings

  const others = named.filter(({ title }) => title!.rank !== 'chapter')
  const isNumbered = chapters.length < 2 && numbers.length > 1
  let found = isNumbered ? [...others, ...numbers].sort((a, b) => a.index - b.index) : named
  if (!isNumbered && chapters.length === 0 && named.length < 2) {
    const capitals = measured(all.filter(({ text }) => /^\p{Lu}[\p{Lu}\d\s'’,:—-]{2,60}\.?$/u.test(text)))
    found = capitals.filter(({ body, text }) => body >= SHORTEST_UNNUMBERED && !FRONT_MATTER_NAME.test(text))
    if (found.length < 3) return []
  }
  return measured(found).map((one) => ({ index: one.index, isPart: isPart(one) }))
}

/** A title that is printed again inside its own chapter starts no new one. */
function withoutEchoes(found: Candidate[]): Candidate[] {
  return found.filter(({ text, title }, at) => {
    const above = found[at - 1]
    return !above || lettersOf(above.text) !== lettersOf(text) || (title!.isBare && above.body > 0)
  })
}

/** An epilogue may be made of chapters too. */
function isPart({ title, body }: Candidate): boolean {
  return title?.rank === 'part' || (title?.rank === 'extra' && body === 0 && /[eé]p[ií]log/.test(title.key))
}

function byHeadings(headings: Candidate[]): Start[] {
  const levels = [...new Set(headings.map(({ level }) => level!))].sort((a, b) => a - b)
  const at = (level: number | undefined) => headings.filter((heading) => heading.level === level)
  const share = (level: number | undefined, rank: Title['rank']) => ranked(at(level), rank).length / at(level).length
  const isAboveChapters = (level: number, depth: number) =>
    depth + 1 < levels.length &&
    share(level, 'chapter') < 0.5 &&
    (share(level, 'part') >= 0.5 ||
      at(level).every(({ text }) => FRONT_MATTER_NAME.test(text)) ||
      levels.slice(depth + 1).some((deeper) => share(deeper, 'chapter') >= 0.5))
  const chosen = levels.find((level, depth) => !isAboveChapters(level, depth))!
  const starts = headings.filter(({ level }) => level! <= chosen)
  const first = starts.findIndex(({ text }) => !FRONT_MATTER_NAME.test(text))
  return (first < 0 ? [] : starts.slice(first)).map((one) => ({
    index: one.index,
    isPart: (one.level! < chosen && one.title?.rank !== 'extra') || isPart(one),
  }))
}

/** Bare numbers are chapters only where they count up from one, with text under each. */
function countingUp(numbers: Candidate[]): Candidate[] {
  let last = 0
  const counted = numbers.filter(({ title, body, text }, at) => {
    const value = valueOf(title!.key)
    const isListItem =
      !title!.isBare && (numbers[at - 1]?.body === 0 || (/[.!?。]$/.test(text) && body < SHORTEST_UNNUMBERED))
    if (body === 0 || isListItem) return false
    // "One." may be an answer in a conversation.
    if (value === undefined) return !text.endsWith('.')
    if (value !== 1 && value !== last + 1) return false
    last = value
    return true
  })
  return new Set(counted.map(({ title }) => title!.key)).size > 1 ? counted : []
}

/** A table of contents is a run of titles with nothing under them, which come again elsewhere. */
function withoutContents(found: Candidate[], texts: string[]): Candidate[] {
  const keyOf = ({ title, text }: Candidate) => title?.key ?? text.toLowerCase()
  const isEntry = ({ title }: Candidate) => title?.rank !== 'part' && title?.rank !== 'extra'
  const lastSeen = new Map(found.map((one, at) => [keyOf(one), at]))
  // Far less than a chapter of this book has.
  const little = (found.map(({ body }) => body).sort((a, b) => a - b)[Math.floor(found.length * 0.75)] ?? 0) / 8
  const kept: Candidate[] = []
  const keptKeys = new Set<string>()
  for (let from = 0, to = 1; from < found.length; from = to, to = from + 1) {
    const { index } = found[from]!
    const isLabelled = texts.slice(Math.max(0, index - 3), index).some((text) => CONTENTS_NAME.test(text))
    const hasSummaries = isLabelled && found[from]!.body > 0
    const room = kept.length > 0 ? 0 : Math.max(little, hasSummaries ? LONGEST_SUMMARY : 0)
    while (to < found.length && found[to - 1]!.body <= room) to++
    let run = found.slice(from, to)
    const entries = run.filter(isEntry)
    if (entries.length >= (kept.length === 0 || isLabelled ? 2 : 3)) {
      // The book itself may start right under the table.
      let end = run.findIndex((one) => one !== entries[0] && one.body > little && keyOf(one) === keyOf(entries[0]!))
      while (
        end > 0 &&
        !isEntry(run[end - 1]!) &&
        run.slice(0, end - 1).some((one) => keyOf(one) === keyOf(run[end - 1]!))
      )
        end--
      if (end < 0) end = run.length
      const comesAgain = (one: Candidate) => lastSeen.get(keyOf(one))! >= from + end || keptKeys.has(keyOf(one))
      const table = run.slice(0, end)
      if (table.filter(comesAgain).length * 2 >= table.length)
        run = run.slice(end === run.length && !comesAgain(run.at(-1)!) && run.at(-1)!.body > room ? -1 : end)
    }
    for (const one of run) {
      kept.push(one)
      keptKeys.add(keyOf(one))
    }
  }
  return kept
}
