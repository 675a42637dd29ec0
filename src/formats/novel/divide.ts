import type { BlockContent } from '@core/document/block'
import type { Chapter, Novel } from '@core/document/manuscript'
import { oneLine } from '@core/document/one-line'
import { isAside, printedText } from '@core/document/runs'
import { checkCount } from '../plumbing/limits'
import { chapterStarts, type Start } from './chapter-starts'
import { languageOf } from './language'
import { PART_JOINT, titleIn } from './titles'

export type BookFacts = Pick<Novel, 'title' | 'author' | 'language'>

/** More than this under a part's title is a chapter of its own, and less an epigraph. */
const LONGEST_EPIGRAPH = 1000
const LONGEST_TITLE = 300

const lineOf = (block: BlockContent) => oneLine(printedText(block))
const lengthOf = (blocks: readonly BlockContent[]) => blocks.reduce((sum, block) => sum + printedText(block).length, 0)

/** Divides a whole book's blocks into front matter and chapters. Every word ends up in a title or in a block. */
export function divide(source: readonly BlockContent[], known: BookFacts = {}, { trustsHeadings = false } = {}): Novel {
  checkCount(source.length, 'blocks')
  const blocks = source.map((block) =>
    block.kind === 'heading' && lineOf(block).length > LONGEST_TITLE
      ? { kind: 'paragraph' as const, runs: block.runs }
      : block,
  )
  const titleAt = trustsHeadings ? -1 : bookTitleAt(blocks, known.title)
  const starts = chapterStarts(blocks, titleAt, trustsHeadings)
  checkCount(starts.length, 'chapters')
  const opening = blocks.slice(0, starts[0]?.index)
  const stated = statedFacts(opening.slice(0, 40))
  const title = known.title || stated.title || (blocks[titleAt] && lineOf(blocks[titleAt])) || titleLine(opening)
  const isOnlyTitle = titleAt === 0 && (opening.length === 1 || starts.length === 0) && !blocks[0]!.runs.some(isAside)
  const rest = withLevelsFromOne(isOnlyTitle ? opening.slice(1) : opening)
  return {
    title,
    author: known.author || stated.author,
    language: languageOf(known.language, blocks),
    frontMatter: starts.length > 0 ? rest : [],
    chapters: starts.length > 0 ? chaptersOf(blocks, starts) : [{ title: '', blocks: rest }],
  }
}

function chaptersOf(blocks: readonly BlockContent[], starts: Start[]): Chapter[] {
  const sections = starts.map(({ index, isPart }, at) => {
    const notes = blocks[index]!.runs.filter(isAside)
    const body = blocks.slice(index + 1, starts[at + 1]?.index)
    return {
      isPart,
      title: lineOf(blocks[index]!),
      body: notes.length > 0 ? [{ kind: 'paragraph' as const, runs: notes }, ...body] : body,
    }
  })
  // "CHAPTER I" with its name on the next line, where that is the book's habit.
  const bare = sections.filter(({ title, isPart }) => !isPart && titleIn(title)?.isBare)
  const named = bare.filter(({ body }) => body.length > 1 && isName(body[0]!))
  if (named.length > 1 && named.length >= bare.length * 0.8)
    for (const section of named)
      section.title += `${/[.:]$/.test(section.title) ? '' : ':'} ${lineOf(section.body.shift()!)}`

  const chapters: Chapter[] = []
  sections.forEach(({ isPart, title, body }, at) => {
    const next = sections[at + 1]
    const length = lengthOf(body)
    const fits = next && title.length + next.title.length < LONGEST_TITLE
    if (isPart && fits && (length === 0 || (!next.isPart && length < LONGEST_EPIGRAPH))) {
      next.title = title + PART_JOINT + next.title
      next.body = [...body, ...next.body]
    } else chapters.push({ title, blocks: withLevelsFromOne(body) })
  })
  return chapters
}

function isName(block: BlockContent): boolean {
  const line = lineOf(block)
  if (!/^\p{L}/u.test(line) || line.length > 100 || block.runs.some(isAside)) return false
  return block.kind === 'heading' || !/[.!?,:;…。．！？，"”’»」]$/.test(line) || /^[^\p{Ll}\p{Lo}]+$/u.test(line)
}

/** The first heading names the book if it is the title that the file states or, with none stated, the only one of its rank. */
function bookTitleAt(blocks: readonly BlockContent[], stated: string | undefined): number {
  const [first, ...others] = blocks.filter((block) => block.kind === 'heading')
  if (!first || titleIn(lineOf(first)) || others.some((other) => other.attrs!.level! <= first.attrs!.level!)) return -1
  const at = blocks.indexOf(first)
  if (stated) return lineOf(first).toLowerCase() === stated.toLowerCase() ? at : -1
  return lengthOf(blocks.slice(0, at)) < LONGEST_EPIGRAPH ? at : -1
}

function statedFacts(opening: readonly BlockContent[]): BookFacts {
  const text = opening.map((block) => printedText(block).slice(0, 1000)).join('\n')
  const field = (names: string) => new RegExp(`^(?:${names}) ?[:：] *(\\S.{0,200})$`, 'im').exec(text)?.[1]?.trim()
  const [, title, author] = /^《(.{1,60})》[ \u3000]*(?:作者[:：])?(\p{L}{2,5}?)?[ 著]*(?:\n|$)/u.exec(text) ?? []
  return {
    title: field('title|titre|título|书名|제목') ?? title,
    author:
      field('author|auteur|autor|作者|지은이|저자') ??
      author ??
      /^.{1,100}\n[Bb]y (\p{Lu}[^\n,]{1,40}(?<!\.))$/mu.exec(text.slice(0, 300))?.[1],
  }
}

function titleLine([first, second]: readonly BlockContent[]): string | undefined {
  const line = first && second ? oneLine(printedText(first).split('\n')[0]!) : ''
  return line.length <= 60 && /^[\p{L}\d].*[\p{L}\d]$/u.test(line) && !/^(?:table of )?contents$/i.test(line)
    ? line
    : undefined
}

function withLevelsFromOne(blocks: readonly BlockContent[]): BlockContent[] {
  const levels = [...new Set(blocks.flatMap((block) => block.attrs?.level ?? []))].sort((a, b) => a - b)
  return blocks.map((block) =>
    block.attrs?.level ? { ...block, attrs: { level: Math.min(5, levels.indexOf(block.attrs.level) + 1) } } : block,
  )
}
