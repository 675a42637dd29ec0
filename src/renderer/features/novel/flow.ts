import { plainBlock, type ProseKind } from '@core/document/block'
import { isSceneBreak, SCENE_BREAK } from '@core/prose/paragraphs'
import { Plugin, type Command } from 'prosemirror-state'
import { createBlockNode, kindOf } from '../../editor/block-nodes'
import { addBlockAfter, breakBlock, changeKind, clearSelection, command } from '../../editor/commands'
import { FROM_DOCUMENT } from '../../editor/identity'
import { blockAt, blocksBetween } from '../../editor/positions'

export const enter = command((tr) => {
  const { $head } = clearSelection(tr).selection
  const block = blockAt(tr.doc, $head.pos)
  const [kind, text] = [kindOf(block.node), block.node.textContent]
  if (text === '' && (kind === 'quote' || kind === 'heading')) return changeKind(tr, block, 'paragraph')
  if (kind === 'paragraph' && $head.parentOffset === text.length && isSceneBreak(text)) {
    changeKind(tr.delete(block.pos + 1, $head.pos), block, 'scene_break')
    return addBlockAfter(tr, plainBlock('paragraph', ''))
  }
  return breakBlock(tr, kind === 'quote' ? 'quote' : 'paragraph')
})

/** Backspace at the start of a heading or a quote makes it body text, and only a second one joins it. */
export const dropStyle = command((tr) => {
  const { $head, empty } = tr.selection
  const block = blockAt(tr.doc, $head.pos)
  const isStyled = kindOf(block.node) === 'heading' || kindOf(block.node) === 'quote'
  return empty && $head.parentOffset === 0 && isStyled && changeKind(tr, block, 'paragraph')
})

/** Gives the selected paragraphs a style, or takes it off if they all have it. */
export function toggleStyle(kind: ProseKind, level?: number): Command {
  return command((tr) => {
    const selected = blocksBetween(tr.doc, tr.selection.from, tr.selection.to)
    const blocks = selected.filter(({ node }) => kindOf(node) !== 'scene_break')
    const hasIt = blocks.every(({ node }) => kindOf(node) === kind && (node.attrs.level ?? undefined) === level)
    for (const block of blocks)
      changeKind(tr, block, hasIt ? 'paragraph' : kind, hasIt || !level ? undefined : { level })
  })
}

export const insertSceneBreak = command((tr) => {
  const { $head } = clearSelection(tr).selection
  if ($head.parentOffset > 0 || kindOf($head.parent) === 'scene_break') breakBlock(tr, 'paragraph')
  tr.insert(blockAt(tr.doc, tr.selection.head).pos, createBlockNode(SCENE_BREAK))
})

/** A scene break holds no words. Those typed, pasted or joined onto one become the paragraph after it. */
export function bareBreaks(): Plugin {
  return new Plugin({
    appendTransaction(transactions, _before, { tr }) {
      if (transactions.some((one) => one.getMeta(FROM_DOCUMENT) || one.getMeta('composition'))) return null
      const block = blockAt(tr.doc, tr.selection.head)
      if (kindOf(block.node) !== 'scene_break' || block.node.content.size === 0) return null
      changeKind(tr, block, 'paragraph')
      return tr.insert(block.pos, createBlockNode(SCENE_BREAK))
    },
  })
}
