import * as Y from 'yjs'
import { BLOCK_ATTRS, type Block, type Marks, type Run } from '../document/block'
import { sameMarks, sliceRuns, storedText } from '../document/runs'
import { blockTexts, setBlockAttr, toStoredMarks } from '../document/stored-blocks'
import { wordSplices } from './word-diff'

type DeltaStep = { insert: string; attributes: object } | { retain: number; attributes?: object } | { delete: number }

/**
 * Makes an element that holds `current` hold `target`, touching only the words and marks that differ:
 * replacing the whole line would throw what a co-writer is typing in it to the line's start.
 */
export function writeBlock(element: Y.XmlElement, current: Block, target: Block): void {
  if (current.kind !== target.kind) setBlockAttr(element, 'kind', target.kind)
  for (const name of BLOCK_ATTRS) {
    const value = target.attrs?.[name]
    if (JSON.stringify(value) !== JSON.stringify(current.attrs?.[name])) setBlockAttr(element, name, value)
  }
  const texts = blockTexts(element)
  if (texts.length === 1) return texts[0]!.applyDelta(delta(current, target))
  const text = new Y.XmlText()
  element.delete(0, element.length)
  element.insert(0, [text])
  text.applyDelta(insertions(target.runs))
}

function delta(current: Block, target: Block): DeltaStep[] {
  const steps: DeltaStep[] = []
  let read = 0
  let written = 0
  const before = storedText(current)
  const end = { from: before.length, to: before.length, text: '' }
  for (const { from, to, text } of [...wordSplices(before, storedText(target)), end]) {
    for (const run of sliceRuns(current.runs, read, from)) {
      for (const kept of sliceRuns(target.runs, written, (written += run.text.length)))
        steps.push({ retain: kept.text.length, attributes: markChanges(run.marks, kept.marks) })
    }
    // New words go in ahead of the old ones, so that typing at the end of an old word follows the new one.
    steps.push(...insertions(sliceRuns(target.runs, written, (written += text.length))))
    if (to > from) steps.push({ delete: to - from })
    read = to
  }
  while (isIdle(steps.at(-1))) steps.pop()
  return steps
}

const isIdle = (step?: DeltaStep) => step !== undefined && 'retain' in step && !step.attributes

function insertions(runs: readonly Run[]): DeltaStep[] {
  return runs.map((run) => ({ insert: run.text, attributes: toStoredMarks(run.marks) }))
}

function markChanges(from: Marks | undefined, to: Marks | undefined): object | undefined {
  if (sameMarks(from, to)) return undefined
  const cleared = Object.fromEntries(Object.keys(toStoredMarks(from)).map((name) => [name, null]))
  return { ...cleared, ...toStoredMarks(to) }
}
