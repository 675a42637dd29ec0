import type { BlockContent, BlockKind, Run, ScriptKind } from '../document/block'
import type { Screenplay } from '../document/manuscript'
import { isOnlyAside } from '../document/runs'
import { BREAK, GUARD, lowerAsides, TAG } from './asides'
import { writeEmphasis } from './emphasis'
import { cutLine, readLine, shownText, startsLikeHeading, type Below, type Place } from './line'
import { HELD_LINE, usualBlankLines } from './parse'
import { readTitlePage, writeTitlePage } from './title-page'

/** Writes a whole file, which reads back as the same title page and blocks. */
export function writeFountain({ titlePage, blocks }: Screenplay): string {
  const asides: Run[] = []
  const title = writeTitlePage(titlePage)
  let lines = writeLines(blocks, asides, { wholeFile: true })
  if (!title && readTitlePage(lines)) lines = writeLines(blocks, [], { wholeFile: true, forceFirst: true })
  const text = [title, lines.join('\n')].filter(Boolean).join('\n\n')
  return text && `${lowerAsides(text, asides)}\n`
}

/** Writes a passage: its text alone, without scene summaries or page settings, and with no line break at the end. */
export function writeFountainBlocks(blocks: readonly BlockContent[]): string {
  const asides: Run[] = []
  return lowerAsides(writeLines(blocks, asides, {}).join('\n'), asides)
}

function writeLines(
  blocks: readonly BlockContent[],
  asides: Run[],
  { wholeFile = false, forceFirst = false },
): string[] {
  const lines: string[] = []
  let inSpeech = false
  let emptyBlocks = 0
  const lastFilled = blocks.findLastIndex((block) => !isEmptyAction(block))
  const startParagraph = (kind: string) => {
    const blankLines = lines.length === 0 ? 0 : emptyBlocks > 0 ? emptyBlocks + usualBlankLines(kind) : 1
    for (let count = 0; count < blankLines; count++) lines.push('')
    emptyBlocks = 0
    inSpeech = false
  }

  blocks.forEach((block, index) => {
    if (wholeFile && block.attrs?.format?.startsNewPage) {
      startParagraph('page_break')
      lines.push(`===${TAG}new_page`)
    }
    if (isEmptyAction(block) && lines.length > 0 && index < lastFilled) {
      emptyBlocks++
      inSpeech = false
      return
    }
    const source = writeEmphasis(block.runs, asides)
    const previous = blocks[index - 1]?.kind
    let written: string[]
    if (inSpeech && continuesSpeech(block.kind, previous)) written = writeInSpeech(block.kind, source, previous)
    else {
      startParagraph(block.kind)
      const next = blocks[index + 1]
      const speaks = !!next && continuesSpeech(next.kind, block.kind) && !next.attrs?.format?.startsNewPage
      written = writeParagraph(block, source, speaks, forceFirst)
      inSpeech = block.kind === 'character'
    }
    for (const line of written) lines.push(line)
    forceFirst &&= isOnlyAside(block) && block.kind === 'action'
    if (wholeFile && block.kind === 'scene_heading' && block.attrs?.summary?.trim())
      lines.push('', `${writeOneLine('synopsis', writeEmphasis([{ text: block.attrs.summary }]), ['= '])}${TAG}summary`)
  })
  return lines
}

function isEmptyAction(block: BlockContent): boolean {
  return block.kind === 'action' && block.runs.length === 0
}

function continuesSpeech(kind: BlockKind, previous: BlockKind | undefined): boolean {
  return kind === 'dialogue' || kind === 'parenthetical' || (kind === 'lyrics' && previous !== 'lyrics')
}

function writeInSpeech(kind: BlockKind, source: string, previous: BlockKind | undefined): string[] {
  if (kind === 'lyrics') return writeLyrics(source)
  if (kind === 'parenthetical') {
    const line = trimLine(source.replaceAll('\n', BREAK))
    if (readsAs('parenthetical', line, line, 'speech')) return [line]
    return tagged([spell('dialogue', line, [''], 'speech')], kind)
  }
  if (!shownText(source)) return tagged([HELD_LINE + source], kind)
  const lines = writeRunningLines(source, (line) => spell('dialogue', line, [''], 'speech'))
  return previous === 'dialogue' ? tagged(lines, kind) : lines
}

function writeParagraph(block: BlockContent, source: string, speaks: boolean, forced: boolean): string[] {
  const { kind, attrs } = block
  const optional = (marker: string) => (forced ? [marker] : ['', marker])
  if (kind === 'character') {
    const markers = speaks ? optional('@') : ['@']
    return [writeOneLine(kind, source, markers, attrs?.dual ? ' ^' : '', 'break')]
  }
  if (kind === 'section') return [writeOneLine(kind, source, [`${'#'.repeat(attrs?.level ?? 1)} `])]
  if (kind === 'scene_heading' && (attrs?.number || shownText(source))) {
    const number = attrs?.number ? ` #${attrs.number.replace(/[^\p{L}\p{N}\p{So}.-]/gu, '-')}#` : ''
    return [writeOneLine(kind, source, optional('.'), number)]
  }
  if (kind === 'page_break' && !shownText(source)) return [`===${source}`]
  if (!shownText(source)) return kind === 'action' && source ? [source] : tagged([source], kind)
  switch (kind) {
    case 'transition':
      return [writeOneLine(kind, source, optional('> '))]
    case 'shot':
      return [writeOneLine(kind, source, ['!!'])]
    case 'synopsis':
      return [writeOneLine(kind, source, ['= '])]
    case 'lyrics':
      return writeLyrics(source)
    case 'centered':
      return writeCentered(source)
    case 'act_start':
    case 'act_end':
      return tagged(writeCentered(source), kind)
    case 'general':
    case 'cast_list':
    case 'dialogue':
    case 'parenthetical':
    case 'page_break':
      return tagged(writeAction(source, forced), kind)
    default:
      return writeAction(source, forced)
  }
}

function writeAction(source: string, forced: boolean): string[] {
  const below = source.includes('\n') ? 'break' : 'nothing'
  return writeRunningLines(source, (line, index) => {
    if (index > 0) return spell('action', line, [''], 'action')
    // Other programs take any line without small letters for a cue, Chinese too.
    const mayPassForCue = below === 'break' && line === line.toUpperCase()
    return spell('action', line, forced || mayPassForCue ? ['!'] : ['', '!'], 'start', '', below)
  })
}

function writeRunningLines(source: string, write: (line: string, index: number) => string): string[] {
  return source.split('\n').map((line, index, lines) => {
    if (!line && index > 0 && index < lines.length - 1) return HELD_LINE
    const mayStartScene = lines[index - 1] === '' && startsLikeHeading(shownText(line))
    return write(mayStartScene || line.startsWith('\t') ? GUARD + line : line, index)
  })
}

function writeLyrics(source: string): string[] {
  return source.split('\n').map((line) => spell('lyrics', line, ['~'], 'start'))
}

function writeCentered(source: string): string[] {
  return source.split('\n').map((line) => spell('centered', trimLine(line), ['> '], 'start', ' <'))
}

function writeOneLine(kind: ScriptKind, source: string, markers: string[], ending = '', below?: Below): string {
  return spell(kind, trimLine(source.replaceAll('\n', BREAK)), markers, 'start', ending, below)
}

/** The plainest spelling that reads back as this kind and text. Guards are the last resort. */
function spell(kind: ScriptKind, text: string, markers: string[], place: Place, ending = '', below?: Below): string {
  for (const body of [text, GUARD + text, text + GUARD]) {
    const marker = markers.find((each) => readsAs(kind, each + body + ending, body, place, below))
    if (marker !== undefined) return marker + body + ending
  }
  return markers.at(-1)! + GUARD + text + GUARD + ending
}

function readsAs(kind: ScriptKind, source: string, text: string, place: Place, below: Below = 'nothing'): boolean {
  const shown = shownText(source)
  const line = readLine(shown, place, below)
  return shown.trim() !== '' && line.kind === kind && cutLine(source, shown, line.from, line.to) === text
}

function trimLine(source: string): string {
  const shown = shownText(source)
  return cutLine(source, shown, shown.length - shown.trimStart().length, shown.trimEnd().length)
}

function tagged([first, ...rest]: string[], kind: BlockKind): string[] {
  return [first + TAG + kind, ...rest]
}
