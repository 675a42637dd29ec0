import { commonKeys } from './common-keys'

export interface DiffPiece {
  kind: 'same' | 'removed' | 'added'
  text: string
}

/** `text` in place of the UTF-16 units from `from` up to `to`. */
export interface Splice {
  from: number
  to: number
  text: string
}

let segmenter: Intl.Segmenter | undefined

interface Word {
  text: string
  index: number
}

/** Latin letters between spaces, with the mark that may follow them. The segmenter is far slower, and would agree. */
const PLAIN_WORD = /(?<![^ ])([A-Za-zÀ-ÖØ-öø-ſ]+)([,.;:!?]?)(?: |$)/g

/** Without the spaces: a diff that matched those would rewrite real words to keep them. */
export function words(text: string): Word[] {
  const found: Word[] = []
  let read = 0
  const segmentUpTo = (end: number) => {
    if (read === end) return
    segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' })
    for (const { segment, index } of segmenter.segment(text.slice(read, end)))
      if (segment.trim()) found.push({ text: segment, index: read + index })
  }
  for (let match; (match = PLAIN_WORD.exec(text));) {
    const [whole, word, mark] = [match[0], match[1]!, match[2]]
    segmentUpTo(match.index)
    found.push({ text: word, index: match.index })
    if (mark) found.push({ text: mark, index: match.index + word.length })
    read = match.index + whole.length
  }
  segmentUpTo(text.length)
  return found
}

/** The whole-word splices, in order, that turn one text into the other and keep the most words. Chinese needs no gaps. */
export function wordSplices(before: string, after: string): Splice[] {
  if (before === after) return []
  // Finding words is the slow part, so what both texts start and end with is left out, up to a space.
  const shortest = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  for (let at = 0; at < shortest && before[at] === after[at]; at++) if (before[at] === ' ') head = at + 1
  for (let at = 1; at <= shortest - head && before.at(-at) === after.at(-at); at++)
    if (before.at(-at) === ' ') tail = at
  const middle = (text: string) => text.slice(head, text.length - tail)
  return splicesOf(middle(before), middle(after)).map(({ from, to, text }) => ({
    from: from + head,
    to: to + head,
    text,
  }))
}

function splicesOf(before: string, after: string): Splice[] {
  const [left, right] = before && after ? [words(before), words(after)] : [[], []]
  const kept = commonKeys(
    left.map(({ text }) => text),
    right.map(({ text }) => text),
  )
  const splices: Splice[] = []
  let [from, start] = [0, 0]
  for (const [a, b] of [...kept, [left.length, right.length] as const]) {
    let [to, end] = [left[a]?.index ?? before.length, right[b]?.index ?? after.length]
    const length = left[a]?.text.length ?? 0
    const next = [to + length, end + length] as const
    const isSharedSpace = (x: number, y: number) =>
      from < to && start < end && before[x] === after[y] && !before[x]!.trim()
    while (isSharedSpace(from, start)) [from, start] = [from + 1, start + 1]
    while (isSharedSpace(to - 1, end - 1)) [to, end] = [to - 1, end - 1]
    if (from < to || start < end) splices.push({ from, to, text: after.slice(start, end) })
    ;[from, start] = next
  }
  return splices
}

/** The difference between two texts, for showing: what goes stands before what comes. */
export function diffWords(before: string, after: string): DiffPiece[] {
  const pieces: DiffPiece[] = []
  let offset = 0
  for (const { from, to, text } of wordSplices(before, after)) {
    pieces.push(
      { kind: 'same', text: before.slice(offset, from) },
      { kind: 'removed', text: before.slice(from, to) },
      { kind: 'added', text },
    )
    offset = to
  }
  pieces.push({ kind: 'same', text: before.slice(offset) })
  return pieces.filter((piece) => piece.text)
}

/** `splices` are in order and apart. */
export function spliceText(text: string, splices: readonly Splice[]): string {
  let result = ''
  let offset = 0
  for (const splice of splices) {
    result += text.slice(offset, splice.from) + splice.text
    offset = splice.to
  }
  return result + text.slice(offset)
}
