import { SCRIPT_KINDS, type Run } from '../document/block'

// Notes and boneyard may span lines and stand anywhere, so each is swapped for one Unicode noncharacter before lines
// are read. What Fountain cannot say is written as a tiny boneyard, which every other program hides.

/** Stands for the next note or boneyard. */
export const ASIDE = '\uFDD0'
/** An empty boneyard. It counts as a letter while a line is read, so what stands beside it is not taken for syntax. */
export const GUARD = '\uFDD1'
/** A line break in an element that Fountain keeps on one line. */
export const BREAK = '\uFDD2'
/** Followed by a name, at the end of a line: the line starts a block of that kind. */
export const TAG = '\uFDD3'

const STAND_INS = /[\uFDD0-\uFDD3]/g
const TAG_NAMES = new Set<string>([...SCRIPT_KINDS, 'summary', 'new_page'])
const BLANK_LINE = /\n(?! {2}\n)[ \t]*\n/g

export function withoutStandIns(text: string): string {
  return text.replace(STAND_INS, '')
}

/** Takes the asides out of a text. One that is never closed is ordinary text. */
export function liftAsides(source: string): { text: string; asides: Run[] } {
  const asides: Run[] = []
  if (!source.includes('/*') && !source.includes('[[')) return { text: source, asides }
  const boneyardEnd = finder(source, /\*\//g)
  const noteEnd = finder(source, /\]\](?!\])/g)
  const blankLine = finder(source, BLANK_LINE)
  const opening = /\\[\\[]|\/\*|\[\[/g
  let text = ''
  let copied = 0
  for (let match; (match = opening.exec(source));) {
    if (match[0].startsWith('\\')) continue
    const start = match.index + 2
    const isNote = match[0] === '[['
    const end = isNote ? noteEnd(start) : boneyardEnd(start)
    if (end === Infinity || (isNote && (end === start || blankLine(start) < end))) continue
    const inside = source.slice(start, end)
    const before = source.slice(copied, match.index)
    copied = opening.lastIndex = end + 2
    if (isNote) {
      asides.push({ text: readNote(inside), marks: { note: true } })
      text += before + ASIDE
    } else if (inside === '') text += before + GUARD
    else if (inside === ':br') text += before.replace(/ $/, '') + BREAK
    else if (inside[0] === ':' && TAG_NAMES.has(inside.slice(1)) && (source[copied] ?? '\n') === '\n')
      text += before + TAG + inside.slice(1)
    else {
      asides.push({ text: readBoneyard(inside), marks: { boneyard: true } })
      text += before + ASIDE
    }
  }
  return { text: text + source.slice(copied), asides }
}

/** Puts the asides back, and spells out the other stand-ins. */
export function lowerAsides(text: string, asides: readonly Run[]): string {
  let next = 0
  return text.replace(/[\uFDD0-\uFDD2]|\uFDD3(\w+)/g, (standIn, tag?: string) => {
    if (tag) return `/*:${tag}*/`
    if (standIn !== ASIDE) return standIn === GUARD ? '/**/' : ' /*:br*/'
    const { text: inside, marks } = asides[next++]!
    return marks?.boneyard ? `/*${writeBoneyard(inside)}*/` : `[[${writeNote(inside)}]]`
  })
}

/** Finds the next match at or after a rising position. It never reads a stretch twice, however many openers miss. */
function finder(text: string, pattern: RegExp): (from: number) => number {
  let found = -1
  return (from) => {
    if (found < from) {
      pattern.lastIndex = from
      found = pattern.exec(text)?.index ?? Infinity
    }
    return found
  }
}

// A backslash is put into whatever would end an aside early, and one more wherever there already was one.

function writeNote(text: string): string {
  return text.replace(/\](?=\\*\])/g, ']\\').replace(/\n[ \t]*(?=\n)/g, '\n  ')
}

function readNote(text: string): string {
  return text.replace(/\]\\(?=\\*\])/g, ']').replace(/\n {2}(?=\n)/g, '\n')
}

function writeBoneyard(text: string): string {
  return text.replace(/\*(?=\\*\/)/g, '*\\').replace(/^(?=\\*:\w+$)/, '\\')
}

function readBoneyard(text: string): string {
  return text.replace(/\*\\(?=\\*\/)/g, '*').replace(/^\\(?=\\*:\w+$)/, '')
}
