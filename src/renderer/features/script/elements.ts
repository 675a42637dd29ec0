import { plainBlock, type BlockKind, type ScriptKind } from '@core/document/block'
import type { Node } from 'prosemirror-model'
import type { Command, Transaction } from 'prosemirror-state'
import { createBlockNode, kindOf } from '../../editor/block-nodes'
import { addBlockAfter, changeKind, command, placeCaret } from '../../editor/commands'
import { blockAt, blocksBetween, endOf, type PlacedBlock } from '../../editor/positions'

/** A parenthetical with nothing between its brackets is as good as empty. */
export function isBlank(node: Node): boolean {
  return node.content.size === 0 || (kindOf(node) === 'parenthetical' && /^[(（][)）]$/.test(node.textContent))
}

export function addElementAfter(tr: Transaction, kind: BlockKind): void {
  if (kind === 'parenthetical') addBlockAfter(tr, plainBlock(kind, '()'), 1)
  else addBlockAfter(tr, plainBlock(kind, ''))
}

/** Changes a block's kind. Its brackets come and go with being a parenthetical. */
export function changeElement(tr: Transaction, block: PlacedBlock, kind: BlockKind): void {
  const { node, pos } = block
  if (kindOf(node) === kind) return
  const [start, end, text] = [pos + 1, endOf(block) - 1, node.textContent]
  changeKind(tr, block, kind, kind === 'section' ? { level: 1 } : undefined)
  if (kindOf(node) === 'parenthetical' && /^[(（][^()（）]*[)）]$/.test(text)) {
    tr.delete(end - 1, end).delete(start, start + 1)
  } else if (kind === 'parenthetical' && !/^[(（]/.test(text)) {
    const { head, empty } = tr.selection
    tr.insertText(')', end).insertText('(', start)
    if (empty && head >= start && head <= end) placeCaret(tr, head + 1)
  }
}

/** A page break holds no text, so it goes beside the caret's line and does not replace it. */
const insertPageBreak = command((tr) => {
  const { $head } = tr.selection
  const block = blockAt(tr.doc, $head.pos)
  if ($head.parentOffset === 0) return tr.insert(block.pos, createBlockNode(plainBlock('page_break', '')))
  addElementAfter(tr, 'page_break')
  return addElementAfter(tr, 'action')
})

export function setElement(kind: ScriptKind): Command {
  if (kind === 'page_break') return insertPageBreak
  return command((tr) => {
    const blocks = blocksBetween(tr.doc, tr.selection.from, tr.selection.to)
    for (const block of blocks.toReversed()) changeElement(tr, block, kind)
  })
}
