import { isSceneBreak } from '@core/prose/paragraphs'
import { titleIn } from '../novel/titles'

export interface TextParagraph {
  text: string
  /** Every line of it stands further in than the book's text does. */
  isSetOff: boolean
}

interface Line {
  text: string
  indent: number
  /** In columns, with its indent. */
  width: number
}

const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]/u
const SENTENCE_END = /[.!?…:。．！？：]["'”’»」』）)_\s]{0,4}$|[”»」』"]$/
const LOWER_START = /^\p{Ll}/u
const [NARROWEST, WIDEST] = [30, 160]

const widthOf = (text: string) => text.length + (text.match(WIDE)?.length ?? 0)
const endsSentence = ({ text }: Line) => SENTENCE_END.test(text.slice(-6))

/** What stood where a line was wrapped: a space, except in Chinese and Japanese and after a dash that touches its word. */
export function jointBetween(before: string, after: string): string {
  const [end, start] = [before.slice(-2), after.slice(0, 1)]
  if (UNSPACED.test(end.slice(-1)) || UNSPACED.test(start) || (UNSPACED.test(end) && /[“”‘’…—]$/.test(end))) return ''
  return /\S[—-]$/.test(end) ? '' : ' '
}

/** The paragraphs of a text, whether it has one on each line or is wrapped, with blank lines or indents between them. */
export function unwrap(text: string): TextParagraph[] {
  const groups: Line[][] = [[]]
  for (const row of text.split(/\r\n?|[\n\f\u2028\u2029]/)) {
    const trimmed = row.trim()
    const indent = widthOf(row.slice(0, row.length - row.trimStart().length).replaceAll('\t', '    '))
    if (trimmed) groups.at(-1)!.push({ text: trimmed, indent, width: indent + widthOf(trimmed) })
    else if (groups.at(-1)!.length > 0) groups.push([])
  }
  const lines = groups.flat()
  const measure = wrapWidth(groups)
  const margin = percentile(
    lines.map(({ indent }) => indent),
    0.3,
  )
  // Where blank lines part the paragraphs, only a very short line says more than they do.
  const isSpaced = lines.length < groups.length * 12
  return groups.flatMap((group) => {
    const texts = measure ? joinWrapped(group, measure, isSpaced) : joinBroken(group)
    const isSetOff = measure > 0 && group.length > 1 && group.every(({ indent }) => indent >= margin + 2)
    return texts.map((joined) => ({ text: joined, isSetOff }))
  })
}

function percentile(values: number[], fraction: number): number {
  return values.sort((a, b) => a - b)[Math.floor(values.length * fraction)] ?? 0
}

/** The width that lines were wrapped at, or 0. Wrapped lines are about as long as each other and stop in mid-sentence. */
function wrapWidth(groups: Line[][]): number {
  const inner = groups.flatMap((group) => group.slice(0, -1))
  const width = percentile(
    inner.map((line) => line.width),
    0.9,
  )
  const full = inner.filter((line) => line.width > width * 0.75)
  const broken = full.filter((line) => !endsSentence(line) && !titleIn(line.text))
  const longer = groups.flat().filter((line) => line.width > width * 1.5)
  return width >= NARROWEST && width <= WIDEST && broken.length * 2 >= full.length && longer.length * 4 <= full.length
    ? width
    : 0
}

const standsAlone = (line: Line) => isSceneBreak(line.text) || /^#{1,6}\s/.test(line.text)

/** Each line is a paragraph, unless it plainly goes on from the one above. */
function joinBroken(group: Line[]): string[] {
  return join(group, (line, next) =>
    LOWER_START.test(next.text) && !endsSentence(line) && !titleIn(line.text)
      ? jointBetween(line.text, next.text)
      : undefined,
  )
}

function joinWrapped(group: Line[], measure: number, isSpaced: boolean): string[] {
  const isTitle = (line: Line) => (titleIn(line.text)?.rank ?? 'number') !== 'number'
  const isList = group.length > 1 && group.filter((line) => titleIn(line.text)).length * 2 > group.length
  if (isList && !LOWER_START.test(group[1]!.text)) return group.map((line) => line.text)
  const margin = group.reduce((least, line) => Math.min(least, line.indent), Infinity)
  /** Whether the next word would have fitted, well within this share of the width. */
  const stopsShort = (line: Line, next: Line, share: number) =>
    line.width + (UNSPACED.test(next.text[0]!) ? 2 : /^\S*/.exec(next.text)![0].length + 1) < measure * share
  const isVerse =
    isSpaced && group.slice(1).every((next, at) => stopsShort(group[at]!, next, 0.82) && !/^["“«—]/.test(next.text))
  return join(group, (line, next) => {
    const isShort = stopsShort(line, next, isSpaced ? 0.75 : 0.92)
    const wrapped = jointBetween(line.text, next.text)
    if (LOWER_START.test(next.text) && (line.width > measure / 2 || !isVerse)) return wrapped
    if (isShort && titleIn(line.text)) return group.length === 2 && isVerse && !endsSentence(next) ? '\n' : undefined
    if (isVerse) return '\n'
    if (endsSentence(line) && (next.indent > margin || (isTitle(next) && next.width < measure * 0.75))) return undefined
    if (!isShort) return wrapped
    return endsSentence(line) || !isSpaced ? undefined : '\n'
  })
}

/** `joint` says what goes between two lines, or nothing where a paragraph ends. */
function join(group: Line[], joint: (line: Line, next: Line) => string | undefined): string[] {
  const texts: string[] = []
  group.forEach((line, at) => {
    const above = group[at - 1]
    if (above && /^(?:={3,}|-{3,})$/.test(line.text) && at === 1 && !endsSentence(above) && !standsAlone(above))
      return void (texts[0] = `${line.text.startsWith('=') ? '#' : '##'} ${texts[0]}`)
    const between = above && !standsAlone(above) && !standsAlone(line) ? joint(above, line) : undefined
    if (between === undefined) texts.push(line.text)
    else texts[texts.length - 1] += between + line.text
  })
  return texts
}
