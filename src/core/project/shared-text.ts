import type * as Y from 'yjs'
import { wordSplices, type Splice } from '../edits/word-diff'

const isSecondHalf = (text: string, at: number) => (text.charCodeAt(at) & 0xfc00) === 0xdc00

/** What turns one text into the other: the letters that were typed or cut, or the words of a rewrite. In order. */
export function textSplices(before: string, after: string): Splice[] {
  const shortest = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shortest && before[head] === after[head]) head++
  // Yjs spoils a character that is split between two items.
  if (isSecondHalf(before, head)) head--
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  if (tail > 0 && isSecondHalf(before, before.length - tail)) tail--
  return wordSplices(before.slice(head, before.length - tail), after.slice(head, after.length - tail)).map(
    ({ from, to, text }) => ({ from: from + head, to: to + head, text }),
  )
}

/** Changes only what differs, so that what a co-writer types meanwhile keeps its place. */
export function writeText(shared: Y.Text, text: string, current = shared.toJSON()): void {
  shared.doc!.transact(() => {
    for (const splice of textSplices(current, text).toReversed()) {
      shared.insert(splice.to, splice.text)
      shared.delete(splice.from, splice.to - splice.from)
    }
  })
}
