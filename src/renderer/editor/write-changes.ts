import type { Block } from '@core/document/block'
import { sliceRuns, storedText } from '@core/document/runs'
import { blockList, blockTexts, createBlockElement, toStoredMarks } from '@core/document/stored-blocks'
import { writeBlock } from '@core/edits/write-block'
import { diffArrays } from 'diff'
import { simpleDiffString, simpleDiffStringWithCursor } from 'lib0/diff'
import type { Node } from 'prosemirror-model'
import type { EditorState } from 'prosemirror-state'
import type * as Y from 'yjs'
import { blockOf, keyOf } from './block-nodes'
import { changedBlocks, type ChangedStretch } from './changed-blocks'
import type { ElementKeys } from './element-keys'

/** As much as a key or an input method puts in place of other letters. */
const LONGEST_OVERTYPING = 4

/** Makes the Y.Doc follow the editor from `before` to `state`, touching only the blocks that differ. */
export function writeChanges(transaction: Y.Transaction, keys: ElementKeys, before: Node, state: EditorState): void {
  const list = blockList(transaction.doc)
  const stretches = changedBlocks(before, state.doc).map((stretch) => ({ ...stretch, kept: keptBlocks(stretch) }))
  // All removals come first, since a block may have moved from a later stretch to an earlier one.
  for (const { before: old, kept } of stretches) {
    for (const { node } of old) {
      if (kept.has(keyOf(node))) continue
      // The list's own delete() would walk to the element from the start.
      keys.element(keyOf(node))?._item?.delete(transaction)
      keys.release(keyOf(node))
    }
  }
  for (const { after, kept, previous } of stretches) {
    let last = (previous && keys.element(keyOf(previous))) ?? null
    for (const { node, pos } of after) {
      const old = kept.get(keyOf(node))
      let element = old && keys.element(keyOf(node))
      if (!old || !element) {
        list.insertAfter(last, [(element = createBlockElement(blockOf(node)))])
        keys.bind(keyOf(node), element)
      } else if (old !== node) {
        const typed = writeTyping(element, blockOf(old), blockOf(node), state.selection.head - pos - 1)
        writeBlock(element, typed, blockOf(node))
      }
      last = element
    }
  }
}

/** The old nodes, by key, of the blocks that stay in their elements. Yjs cannot move one: the fewest are made anew. */
function keptBlocks({ before, after }: ChangedStretch): Map<number, Node> {
  const old = new Map(before.map(({ node }) => [keyOf(node), node]))
  const newOrder = after.map(({ node }) => keyOf(node)).filter((key) => old.has(key))
  const staying = new Set(newOrder)
  const oldOrder = [...old.keys()].filter((key) => staying.has(key))
  const unmoved = diffArrays(oldOrder, newOrder).flatMap((part) => (part.added || part.removed ? [] : part.value))
  return new Map(unmoved.map((key) => [key, old.get(key)!]))
}

/**
 * Writes a change at one spot letter by letter, and returns the block as it then stands. Anything wider, such as a
 * rewritten sentence, is left to the word diff.
 */
function writeTyping(element: Y.XmlElement, old: Block, fresh: Block, caret: number): Block {
  const [text, another] = blockTexts(element)
  if (!text || another) return old
  const [oldText, newText] = [storedText(old), storedText(fresh)]
  let change = simpleDiffString(oldText, newText)
  // Only the caret tells which of two like letters was typed or deleted.
  const start = caret - change.insert.length
  if (start >= 0 && start < change.index) {
    const atCaret = simpleDiffStringWithCursor(oldText, newText, start)
    if (atCaret.remove === change.remove) change = atCaret
  }
  const { index, remove, insert } = change
  if (remove > 0 && insert.length > LONGEST_OVERTYPING) return old
  const inserted = sliceRuns(fresh.runs, index, index + insert.length)
  if (remove > 0) text.delete(index, remove)
  let at = index
  for (const run of inserted) {
    text.insert(at, run.text, toStoredMarks(run.marks))
    at += run.text.length
  }
  return { ...old, runs: [...sliceRuns(old.runs, 0, index), ...inserted, ...sliceRuns(old.runs, index + remove)] }
}
