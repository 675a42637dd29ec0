import type { BlockAttrs, ScriptKind } from '../document/block'
import { ASIDE } from './asides'

/** Where a line stands: where a block may begin, after a line of action, or after a cue. */
export type Place = 'start' | 'action' | 'speech'
/** What is under a line. A `break` is text that may also begin a block: a heading, or whatever follows an aside. */
export type Below = 'nothing' | 'break' | 'text'

/** A line's kind, and the stretch of it that is text and not syntax. */
export interface Line {
  kind: ScriptKind
  from: number
  to: number
  attrs?: BlockAttrs
}

const HEADING = /^(?:int\.?\/ext|ext\.?\/int|int|ext|est|i\.?\/e)[.\s。]/i
// Letters that have no case, such as Chinese and Korean, are not capitals.
const NOT_CAPITAL = /(?![ªº])[\p{Ll}\p{Lo}]/u
const CAPITAL = /\p{Lu}/u
const EXTENSION = /[(（][^()（）]*[)）]/g
const PARENTHETICAL = /^[*_]*[(（].*[)）][*_]*$/s
const PAGE_BREAK = /^={3,}$/

export function startsLikeHeading(text: string): boolean {
  return HEADING.test(text.trimStart())
}

/** True for a cue in capitals, whose extensions may be in any case: `ODA (cont'd)`. */
export function isCapitalCue(text: string): boolean {
  const name = text.includes('(') || text.includes('（') ? text.replace(EXTENSION, '') : text
  return isCapitals(name)
}

function isCapitals(text: string): boolean {
  const second = text.charCodeAt(1)
  const isPlainlyLower = second >= 97 && second <= 122
  return !isPlainlyLower && !NOT_CAPITAL.test(text) && CAPITAL.test(text)
}

/** A line as a reader sees it, without the stand-ins for its asides. */
export function shownText(source: string): string {
  return source.includes(ASIDE) ? source.replaceAll(ASIDE, '') : source
}

/** Keeps a stretch of the shown text, and every aside wherever it stands. */
export function cutLine(source: string, shown: string, from: number, to: number): string {
  if (source.length === shown.length) return source.slice(from, to)
  let start = 0
  const parts = source.split(ASIDE).map((part) => {
    const kept = part.slice(Math.max(0, from - start), Math.max(0, to - start))
    start += part.length
    return kept
  })
  return parts.join(ASIDE)
}

/** Reads one shown line by the rules of Fountain 1.1. The writer asks it too, to learn what it must force. */
export function readLine(shown: string, place: Place, below: Below): Line {
  const text = shown.trim()
  const start = text.length === shown.length ? 0 : shown.length - shown.trimStart().length
  const end = start + text.length
  const first = text[0]

  if (first === '~') return { ...trimmed('lyrics', shown, start + 1, end), to: shown.length }
  if (first === '=' && PAGE_BREAK.test(text)) return { kind: 'page_break', from: 0, to: 0 }
  if (place === 'speech') {
    return PARENTHETICAL.test(text)
      ? { kind: 'parenthetical', from: start, to: end }
      : { kind: 'dialogue', from: start, to: shown.length }
  }

  const atStart = place === 'start'
  switch (first) {
    case '!':
      if (atStart && text[1] === '!') return trimmed('shot', shown, start + 2, end)
      return { kind: 'action', from: start + 1, to: shown.length }
    case '>':
      if (text.endsWith('<')) return trimmed('centered', shown, start + 1, end - 1)
      if (atStart) return trimmed('transition', shown, start + 1, end)
      break
    case '=':
      if (atStart || text[1] === ' ') return trimmed('synopsis', shown, start + 1, end)
      break
    case '#': {
      const level = /^#+/.exec(text)![0].length
      if (atStart || text[level] === ' ') return { ...trimmed('section', shown, start + level, end), attrs: { level } }
      break
    }
    case '@':
      if (atStart) return cue(shown, start + 1, end)
      break
    case '.':
      if (atStart && /^\.[^.\s]/.test(text)) return heading(shown, start + 1, end)
      break
  }

  if (atStart) {
    // The rules want a blank line under a heading. Without one, a heading in capitals would become a cue.
    if (HEADING.test(text) && (below !== 'text' || isCapitals(text))) return heading(shown, start, end)
    if (below !== 'text' && shown.endsWith('TO:') && isCapitals(text))
      return { kind: 'transition', from: start, to: end }
    if (below !== 'nothing' && isCapitalCue(text)) return cue(shown, start, end)
  }
  return { kind: 'action', from: 0, to: shown.length }
}

function trimmed(kind: ScriptKind, shown: string, from: number, to: number): Line {
  const rest = shown.slice(from, to).trimStart()
  const start = to - rest.length
  return { kind, from: start, to: start + rest.trimEnd().length }
}

function cue(shown: string, from: number, to: number): Line {
  if (shown[to - 1] !== '^') return trimmed('character', shown, from, to)
  return { ...trimmed('character', shown, from, to - 1), attrs: { dual: true } }
}

function heading(shown: string, from: number, to: number): Line {
  const opening = shown[to - 1] === '#' ? shown.lastIndexOf('#', to - 2) : -1
  const number = opening > from ? shown.slice(opening + 1, to - 1) : ''
  if (!/^\S+$/.test(number)) return trimmed('scene_heading', shown, from, to)
  return { ...trimmed('scene_heading', shown, from, opening), attrs: { number } }
}
