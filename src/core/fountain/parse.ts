import type { BlockAttrs, BlockContent, Run, ScriptKind } from '../document/block'
import type { Screenplay } from '../document/manuscript'
import { printedText } from '../document/runs'
import { ASIDE, liftAsides, TAG, withoutStandIns } from './asides'
import { parseEmphasis } from './emphasis'
import { cutLine, readLine, shownText, startsLikeHeading, type Below, type Place } from './line'
import { readTitlePage } from './title-page'

/** Two spaces keep a speech or an action going across an empty line. */
export const HELD_LINE = '  '

/** Reads a whole file. Any text is valid Fountain, so this never fails. */
export function parseFountain(text: string): Screenplay {
  const { lines, asides } = splitLines(text)
  const title = readTitlePage(lines)
  if (!title) return { titlePage: { fields: [] }, blocks: readBlocks(lines, asides) }
  const titleAsides = ASIDE.repeat(lines.slice(0, title.end).join('').split(ASIDE).length - 1)
  const body = lines.slice(title.end)
  const first = body.findIndex((line) => line.trim())
  return {
    titlePage: { fields: title.fields },
    blocks: readBlocks([titleAsides, ''].concat(body.slice(Math.max(0, first))), asides),
  }
}

/** Reads a passage, in which nothing is taken for a title page. */
export function parseFountainBlocks(text: string): BlockContent[] {
  const { lines, asides } = splitLines(text)
  return readBlocks(lines, asides)
}

function splitLines(source: string): { lines: string[]; asides: Run[] } {
  const unmarked = withoutStandIns(source.startsWith('\uFEFF') ? source.slice(1) : source)
  const { text, asides } = liftAsides(unmarked.includes('\r') ? unmarked.replace(/\r\n?/g, '\n') : unmarked)
  return { lines: text.split('\n'), asides }
}

interface Draft {
  kind: ScriptKind | 'summary' | 'new_page'
  source: string
  attrs?: BlockAttrs
}

/** Kinds whose consecutive lines make one block. */
const RUNS_ON = new Set<ScriptKind>(['action', 'dialogue', 'centered', 'lyrics'])

function readBlocks(lines: readonly string[], asides: readonly Run[]): BlockContent[] {
  const drafts: Draft[] = []
  let place: Place = 'start'
  /** How the last line was written, while its block may take more lines. */
  let openKind: ScriptKind | undefined
  let blankLines = 0
  let heldLines = 0
  let afterAside = false

  for (let index = 0; index < lines.length; index++) {
    let source = lines[index]!
    if (source === HELD_LINE && (openKind === 'action' || openKind === 'dialogue')) {
      heldLines++
      continue
    }
    if (!source.trim()) {
      blankLines++
      heldLines = 0
      place = 'start'
      openKind = undefined
      continue
    }
    const tagAt = source.indexOf(TAG)
    const tag = tagAt < 0 ? undefined : (source.slice(tagAt + 1) as Draft['kind'])
    if (tag) source = source.slice(0, tagAt)
    const shown = shownText(source)
    const last = drafts.at(-1)

    if (!tag && shown !== source && !shown.trim()) {
      const onlyAsides = cutLine(source, shown, 0, 0)
      if (last && (place !== 'start' || openKind || (afterAside && blankLines === 0))) last.source += onlyAsides
      else {
        addEmptyBlocks(drafts, blankLines, 'action')
        drafts.push({ kind: 'action', source: onlyAsides })
      }
      afterAside = true
      blankLines = 0
      continue
    }

    const below: Below = place === 'start' || afterAside || heldLines > 0 ? whatIsBelow(lines, index) : 'text'
    if ((afterAside || heldLines > 0) && below === 'nothing' && startsLikeHeading(shown)) place = 'start'
    const line = readLine(shown, place, below)
    let text = cutLine(source, shown, line.from, line.to)
    if (text[0] === '\t' && line.kind === 'action') text = text.replace(/^\t+/, (tabs) => '    '.repeat(tabs.length))

    if (last && !tag && line.kind === openKind) last.source += '\n'.repeat(heldLines + 1) + text
    else {
      addEmptyBlocks(drafts, blankLines, tag ?? line.kind)
      drafts.push({ kind: tag ?? line.kind, source: text, attrs: line.attrs })
    }
    const inSpeech: boolean = line.kind === 'character' || (place === 'speech' && line.kind !== 'page_break')
    place = inSpeech ? 'speech' : line.kind === 'action' ? 'action' : 'start'
    openKind = RUNS_ON.has(line.kind) && !(inSpeech && tag && tag !== line.kind) ? line.kind : undefined
    blankLines = heldLines = 0
    afterAside = false
  }
  return finish(drafts, asides)
}

function whatIsBelow(lines: readonly string[], index: number): Below {
  for (let next = index + 1; next < lines.length; next++) {
    const line = lines[next]!
    if (!line.trim()) break
    if (shownText(line).trim()) return next > index + 1 || startsLikeHeading(line) ? 'break' : 'text'
  }
  return 'nothing'
}

/** The blank lines above a block that mean nothing. Many writers leave two above a heading, as on the page. */
export function usualBlankLines(kind: string): number {
  return kind === 'scene_heading' || kind === 'section' ? 2 : 1
}

function addEmptyBlocks(drafts: Draft[], blankLines: number, nextKind: string): void {
  if (drafts.length === 0) return
  for (let count = usualBlankLines(nextKind); count < blankLines; count++) drafts.push({ kind: 'action', source: '' })
}

function finish(drafts: readonly Draft[], asides: readonly Run[]): BlockContent[] {
  const blocks: BlockContent[] = []
  let asideCount = 0
  const nextAside = () => asides[asideCount++]!
  let startsNewPage = false
  for (const { kind, source, attrs } of drafts) {
    const runs = parseEmphasis(source, nextAside)
    if (kind === 'new_page' && runs.length === 0) {
      startsNewPage = true
      continue
    }
    const block: BlockContent = { kind: kind === 'summary' || kind === 'new_page' ? 'synopsis' : kind, runs }
    const last = blocks.at(-1)
    if (kind === 'summary' && last?.kind === 'scene_heading' && !last.attrs?.summary && !source.includes(ASIDE)) {
      last.attrs = { ...last.attrs, summary: printedText(block) }
      continue
    }
    if (startsNewPage) block.attrs = { ...attrs, format: { startsNewPage } }
    else if (attrs) block.attrs = attrs
    startsNewPage = false
    blocks.push(block)
  }
  return blocks
}
