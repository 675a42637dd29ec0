import type { Block } from '../document/block'
import { storedText } from '../document/runs'
import { sharedEnds } from '../document/shared-ends'
import { countWords } from '../document/word-count'

/** About how many words of a text a later state of it no longer has. Moving blocks loses none; typing over them does. */
export function countLostWords(before: readonly Block[], after: readonly Block[]): number {
  const [earlier, later] = [new Set(before), new Set(after)]
  const written = after.filter((block) => !earlier.has(block))
  const texts = new Map(written.map((block) => [block.id, storedText(block)]))
  const arrived = Map.groupBy(written, storedText)
  // Enter and Backspace carry words from one block to its neighbour.
  const around = written.length <= 2 ? [...texts.values()].join('') : ''
  let lost = 0
  for (const block of before) {
    if (later.has(block)) continue
    const text = storedText(block)
    if (!arrived.get(text)?.pop() && !around.includes(text))
      lost += countWords(cutFrom(text, texts.get(block.id) ?? ''))
  }
  return lost
}

function cutFrom(text: string, left: string): string {
  const [head, tail] = sharedEnds(text, left)
  return text.slice(head, text.length - tail)
}
