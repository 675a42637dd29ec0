import { diffArrays } from 'diff'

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

/** Two texts that differ in more words than this have too little in common to be worth the search. */
const MAX_DIFFERENCES = 1000
let segmenter: Intl.Segmenter | undefined

function words(text: string): string[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' })
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
}

/** The fewest whole-word splices, in order, that turn one text into the other. Chinese words need no spaces. */
export function wordSplices(before: string, after: string): Splice[] {
  if (before === after) return []
  const parts = before && after && diffArrays(words(before), words(after), { maxEditLength: MAX_DIFFERENCES })
  if (!parts) return [{ from: 0, to: before.length, text: after }]
  const splices: Splice[] = []
  let offset = 0
  for (const { value, added, removed } of parts) {
    const text = value.join('')
    if (added || removed) {
      if (splices.at(-1)?.to !== offset) splices.push({ from: offset, to: offset, text: '' })
      if (added) splices.at(-1)!.text += text
      else splices.at(-1)!.to += text.length
    }
    if (!added) offset += text.length
  }
  return splices
}

/** As `wordSplices`, with changes that only a space divides joined into one phrase, which is easier to read. */
export function phraseSplices(before: string, after: string): Splice[] {
  const phrases: Splice[] = []
  for (const splice of wordSplices(before, after)) {
    const last = phrases.at(-1)
    if (last && before.slice(last.to, splice.from) === ' ')
      Object.assign(last, { to: splice.to, text: `${last.text} ${splice.text}` })
    else phrases.push(splice)
  }
  return phrases
}

/** The difference between two texts, for showing: what goes stands before what comes. */
export function diffWords(before: string, after: string): DiffPiece[] {
  const pieces: DiffPiece[] = []
  let offset = 0
  for (const { from, to, text } of phraseSplices(before, after)) {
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
