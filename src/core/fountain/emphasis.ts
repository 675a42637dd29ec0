import type { Marks, Run } from '../document/block'
import { isAside, normalizeRuns } from '../document/runs'
import { ASIDE, BREAK, GUARD, withoutStandIns } from './asides'

const ITALIC = 1
const BOLD = 2
const UNDERLINE = 4
const STYLES = [ITALIC, BOLD, UNDERLINE]
const HAS_SYNTAX = /[*_\\\uFDD0-\uFDD2]/
const TOKEN = /\\[\\*_[\]]|\*+|_+|[\n\uFDD0-\uFDD2]/g

/** Text, an aside, or a row of markers: `toggles` holds the styles that it switches, and the rest of it is text. */
interface Piece {
  text: string
  aside?: Run
  toggles?: number
}

/** Reads `*italic*`, `**bold**`, `_underline_` and escapes. A marker with no partner on its line is text. */
export function parseEmphasis(source: string, nextAside?: () => Run): Run[] {
  if (!HAS_SYNTAX.test(source)) return source ? [{ text: source }] : []
  const pieces: Piece[] = []
  const openers = new Map<number, Piece>()
  let copied = 0
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    if (index > copied) pieces.push({ text: source.slice(copied, index) })
    copied = index + token.length
    if (token === ASIDE) pieces.push({ text: '', aside: nextAside?.() })
    else if (token === '\n' || token === BREAK) {
      openers.clear()
      pieces.push({ text: '\n' })
    } else if (token[0] === '\\') pieces.push({ text: token[1]! })
    else if (token !== GUARD) {
      const piece: Piece = { text: token, toggles: 0 }
      pieces.push(piece)
      const styles = token === '_' ? UNDERLINE : token[0] === '*' && token.length <= 3 ? token.length : 0
      for (const style of STYLES) {
        if (!(styles & style)) continue
        const opener = openers.get(style)
        if (opener && isInk(source[index - 1])) {
          markWith(opener, style)
          markWith(piece, style)
          openers.delete(style)
        } else if (isInk(source[copied])) openers.set(style, piece)
      }
    }
  }
  pieces.push({ text: source.slice(copied) })
  return toRuns(pieces)
}

function isInk(character: string | undefined): boolean {
  return character !== undefined && character.trim() !== ''
}

function markWith(piece: Piece, style: number): void {
  piece.toggles! |= style
  piece.text = piece.text.slice(style === BOLD ? 2 : 1)
}

function toRuns(pieces: Piece[]): Run[] {
  const runs: Run[] = []
  let styles = 0
  for (const { text, aside, toggles = 0 } of pieces) {
    if (aside) {
      // Neighbours with one mark become one run, so two notes in a row get a line each.
      const last = runs.at(-1)
      const follows = last && isAside(last) && last.marks?.note === aside.marks?.note
      runs.push(follows ? { ...aside, text: `\n${aside.text}` } : aside)
    } else if (text) runs.push({ text, marks: marksOf(styles & ~toggles) })
    styles ^= toggles
  }
  return normalizeRuns(runs)
}

function marksOf(styles: number): Marks {
  const marks: Marks = {}
  if (styles & BOLD) marks.bold = true
  if (styles & ITALIC) marks.italic = true
  if (styles & UNDERLINE) marks.underline = true
  return marks
}

function stylesOf(marks: Marks | undefined): number {
  return (marks?.italic ? ITALIC : 0) | (marks?.bold ? BOLD : 0) | (marks?.underline ? UNDERLINE : 0)
}

/**
 * Spells runs with markers and escapes. Each aside is added to `asides` and leaves a stand-in. A marker must touch a
 * word, so the spaces at the edge of a styled stretch lose their style.
 */
export function writeEmphasis(runs: readonly Run[], asides: Run[] = []): string {
  const parts: string[] = []
  let open = 0
  let gap = ''
  let gapStyles = ITALIC | BOLD | UNDERLINE
  const writeWords = (words: string, styles: number) => {
    const between = gap ? open & styles & gapStyles : open
    parts.push(markers(open, between), gap, markers(between, styles), words)
    open = styles
    gap = ''
    gapStyles = ITALIC | BOLD | UNDERLINE
  }
  for (const run of runs) {
    const text = withoutStandIns(run.text).replace(/\r\n?/g, '\n')
    if (isAside(run)) {
      if (!text) continue
      asides.push({ ...run, text })
      gap += ASIDE
      continue
    }
    const styles = stylesOf(run.marks)
    text.split('\n').forEach((line, index) => {
      if (index > 0) {
        gap += '\n'
        gapStyles = 0
      }
      const words = line.trim()
      const start = line.length - line.trimStart().length
      const addSpace = (space: string) => {
        gap += space
        if (space) gapStyles &= styles
      }
      addSpace(line.slice(0, start))
      if (words) writeWords(words.replace(/[*_]|\\(?=[\\*_[\]]|$)/g, '\\$&'), styles)
      addSpace(line.slice(start + words.length))
    })
  }
  writeWords('', 0)
  return parts
    .join('')
    .replace(/\[(?=\[|\s*\uFDD0)|\](?<=\uFDD0\s*\])/g, '\\$&')
    .replaceAll('/*', `/${GUARD}*`)
}

function markers(from: number, to: number): string {
  const stars = '*'.repeat((from ^ to) & (ITALIC | BOLD))
  if (!((from ^ to) & UNDERLINE)) return stars
  return to & UNDERLINE ? `_${stars}` : `${stars}_`
}
