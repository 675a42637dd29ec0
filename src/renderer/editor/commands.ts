import type { BlockAttrs, BlockContent, BlockKind } from '@core/document/block'
import { chainCommands, joinTextblockBackward, joinTextblockForward } from 'prosemirror-commands'
import { Fragment, Slice } from 'prosemirror-model'
import { Selection, TextSelection, type Command, type Transaction } from 'prosemirror-state'
import { NEW_UNDO_STEP } from './binding'
import { createBlockNode, kindOf, newIdentity, runsToFragment } from './block-nodes'
import { intoChunks } from './chunks'
import { blockAt, blocksBetween, endOf, neighbourOf, type PlacedBlock } from './positions'
import { blocksSlice } from './read-changes'

/** A command from a change to a transaction, as its own undo step. A change that returns false does not apply. */
export function command(change: (tr: Transaction) => unknown): Command {
  return (state, dispatch) => {
    const { tr } = state
    if (change(tr) === false) return false
    dispatch?.(tr.setMeta(NEW_UNDO_STEP, true).scrollIntoView())
    return true
  }
}

export function placeCaret(tr: Transaction, pos: number): Transaction {
  return tr.setSelection(TextSelection.create(tr.doc, pos))
}

/** Changes a block's kind. What only made sense for the old kind goes. */
export function changeKind(tr: Transaction, { node, pos }: PlacedBlock, kind: BlockKind, attrs?: BlockAttrs): void {
  const reset = kindOf(node) === kind ? {} : { dual: null, level: null, format: null }
  tr.setNodeMarkup(pos, null, { ...node.attrs, ...reset, ...attrs, kind })
}

export function setKind(kind: BlockKind, attrs?: BlockAttrs): Command {
  return command((tr) => {
    for (const block of blocksBetween(tr.doc, tr.selection.from, tr.selection.to)) changeKind(tr, block, kind, attrs)
  })
}

/** Removes the selected text. Where the whole document goes, its first block stays, so that the caret has a home. */
export function clearSelection(tr: Transaction): Transaction {
  const { $from, $to, empty } = tr.selection
  if (empty) return tr
  if (!$from.parent.isTextblock) tr.setSelection(TextSelection.between($from, $to))
  const { from, to } = tr.selection
  const [first, last] = [blockAt(tr.doc, from), blockAt(tr.doc, to)]
  const keepsLast = first.pos !== last.pos && from === first.pos + 1 && to < endOf(last) - 1
  tr.delete(from, to)
  // What is left is the last block's text alone, so it keeps that block's kind and id.
  if (keepsLast) tr.setNodeMarkup(first.pos, null, last.node.attrs)
  return placeCaret(tr, from)
}

/** Adds a block after the caret's, and puts the caret in it. */
export function addBlockAfter(tr: Transaction, content: BlockContent, offset = 0): void {
  const end = endOf(blockAt(tr.doc, tr.selection.head))
  placeCaret(tr.insert(end, createBlockNode(content)), end + 1 + offset)
}

/**
 * Enter. At a block's end it adds one of `nextKind`, in the middle it splits and keeps the kind, and at the start it adds
 * one before, so that the text stays in its element with a co-writer's typing and its comments.
 */
export function breakBlock(tr: Transaction, nextKind: BlockKind): void {
  const { parent, parentOffset, pos } = clearSelection(tr).selection.$head
  const { kind, level, format } = parent.attrs
  if (parentOffset === parent.content.size) addBlockAfter(tr, { kind: nextKind, runs: [] })
  else if (parentOffset === 0) tr.insert(pos - 1, parent.type.create({ kind, level, format, ...newIdentity() }))
  else tr.split(pos, 1, [{ type: parent.type, attrs: { kind, level, format, ...newIdentity() } }])
}

/** Puts blocks in the selection's place. The text around the caret keeps its own block and kind. */
export function insertBlocks(tr: Transaction, blocks: readonly BlockContent[]): void {
  const { parent, parentOffset, pos } = clearSelection(tr).selection.$head
  if (blocks.length === 0) return
  const nodes = blocks.map(createBlockNode)
  const { size } = tr.doc.content
  let end = pos + 1
  if (parent.content.size === 0) tr.replace(pos - 1, pos + 1, blocksSlice(nodes))
  else if (parentOffset === 0) tr.replace((end = pos - 1), pos - 1, blocksSlice(nodes))
  else if (parentOffset === parent.content.size) tr.replace(end, end, blocksSlice(nodes))
  else {
    const { kind, level, format } = parent.attrs
    const tail = parent.type.create({ kind, level, format, ...newIdentity() })
    tr.replace(pos, pos, new Slice(Fragment.from(intoChunks([parent.copy(), ...nodes, tail])), 2, 2))
    end = pos - 1
  }
  tr.setSelection(Selection.near(tr.doc.resolve(end + tr.doc.content.size - size), -1))
}

/** Puts one block's words in the selection's place, inside the caret's block. */
export function insertRuns(tr: Transaction, runs: BlockContent['runs']): void {
  const { head } = clearSelection(tr).selection
  const words = runsToFragment(runs)
  placeCaret(tr.insert(head, words), head + words.size)
}

export const insertLineBreak = command((tr) => (tr.selection.empty ? tr : clearSelection(tr)).insertText('\n'))

function removeBlock(tr: Transaction, block: PlacedBlock): void {
  const $pos = tr.doc.resolve(block.pos)
  if ($pos.parent.childCount > 1) tr.delete(block.pos, endOf(block))
  else tr.delete($pos.before(), $pos.after())
}

/** Joining an empty block with the next one removes the empty one, so the text keeps its kind and its element. */
function dropEmptyBlock(direction: 1 | -1): Command {
  return command((tr) => {
    const { $head, empty } = tr.selection
    if (!empty || $head.parentOffset !== (direction < 0 ? 0 : $head.parent.content.size)) return false
    const block = blockAt(tr.doc, $head.pos)
    const neighbour = neighbourOf(tr.doc, block, direction)
    const [first, second] = direction < 0 ? [neighbour, block] : [block, neighbour]
    if (!first || !second || first.node.content.size > 0) return false
    if (second.node.content.size === 0 && kindOf(first.node) !== 'page_break') return false
    removeBlock(tr, first)
    return tr.setSelection(Selection.near(tr.doc.resolve(tr.mapping.map(second.pos + 1))))
  })
}

const deleteSelected = command((tr) => !tr.selection.empty && clearSelection(tr))

export const deleteBackward = chainCommands(deleteSelected, dropEmptyBlock(-1), joinTextblockBackward)
export const deleteForward = chainCommands(deleteSelected, dropEmptyBlock(1), joinTextblockForward)

export const selectAll: Command = (state, dispatch) => {
  dispatch?.(state.tr.setSelection(TextSelection.create(state.doc, 2, state.doc.content.size - 2)))
  return true
}

export function goToEdge(edge: 'start' | 'end', extend = false): Command {
  return (state, dispatch) => {
    const head = edge === 'start' ? 2 : state.doc.content.size - 2
    const selection = TextSelection.create(state.doc, extend ? state.selection.anchor : head, head)
    dispatch?.(state.tr.setSelection(selection).scrollIntoView())
    return true
  }
}
