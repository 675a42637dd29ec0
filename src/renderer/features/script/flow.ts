import type { BlockKind } from '@core/document/block'
import { parseHeading } from '@core/document/headings'
import type { Command, Transaction } from 'prosemirror-state'
import { kindOf } from '../../editor/block-nodes'
import { breakBlock, clearSelection, command, placeCaret } from '../../editor/commands'
import { blockAt, endOf, neighbourOf, type PlacedBlock } from '../../editor/positions'
import { addElementAfter, changeElement, isBlank } from './elements'

/** Which element each key leads to. Without `enterEmpty`, Enter in an empty block opens the element menu. */
interface Flow {
  enter: BlockKind
  tab: BlockKind
  tabEmpty: BlockKind
  enterEmpty?: BlockKind
  back: BlockKind
}

const TO_ACTION: Flow = { enter: 'action', tab: 'action', tabEmpty: 'action', back: 'action' }
const TO_HEADING: Flow = { enter: 'scene_heading', tab: 'scene_heading', tabEmpty: 'scene_heading', back: 'action' }

const FLOWS: Partial<Record<BlockKind, Flow>> = {
  scene_heading: { ...TO_ACTION, back: 'transition' },
  action: { enter: 'action', tab: 'character', tabEmpty: 'character', back: 'scene_heading' },
  character: { enter: 'dialogue', tab: 'parenthetical', tabEmpty: 'transition', enterEmpty: 'action', back: 'action' },
  parenthetical: { enter: 'dialogue', tab: 'dialogue', tabEmpty: 'dialogue', enterEmpty: 'dialogue', back: 'dialogue' },
  dialogue: {
    enter: 'action',
    tab: 'parenthetical',
    tabEmpty: 'parenthetical',
    enterEmpty: 'action',
    back: 'character',
  },
  transition: { ...TO_HEADING, back: 'character' },
  general: { ...TO_ACTION, enter: 'general' },
  lyrics: { ...TO_ACTION, enter: 'lyrics', enterEmpty: 'action' },
  act_start: TO_HEADING,
  act_end: { ...TO_HEADING, enter: 'act_start' },
  section: TO_HEADING,
}

function caretBlock(tr: Transaction): PlacedBlock & { flow: Flow; isAtEnd: boolean } {
  const { head } = tr.selection
  const block = blockAt(tr.doc, head)
  const rest = block.node.textContent.slice(head - block.pos - 1)
  const isAtEnd = rest === '' || (kindOf(block.node) === 'parenthetical' && /^[)）]$/.test(rest))
  return { ...block, flow: FLOWS[kindOf(block.node)] ?? TO_ACTION, isAtEnd }
}

/** A parenthetical put in front of a speech leads into that speech, not into a new one. */
function moveOn(tr: Transaction, block: PlacedBlock, kind: BlockKind): void {
  const next = kindOf(block.node) === 'parenthetical' ? neighbourOf(tr.doc, block, 1) : undefined
  if (next && kindOf(next.node) === kind) placeCaret(tr, next.pos + 1)
  else addElementAfter(tr, kind)
}

/** Does not apply in an empty block that has the element menu. */
export function enter(afterDialogue: 'action' | 'character'): Command {
  return command((tr) => {
    const hadSelection = !tr.selection.empty
    const block = caretBlock(clearSelection(tr))
    const kind = kindOf(block.node)
    if (isBlank(block.node) && kind !== 'page_break' && !hadSelection) {
      return block.flow.enterEmpty ? changeElement(tr, block, block.flow.enterEmpty) : false
    }
    if (block.isAtEnd) return moveOn(tr, block, kind === 'dialogue' ? afterDialogue : block.flow.enter)
    return breakBlock(tr, kind)
  })
}

/** Opens a heading's next part, and says whether it had one left. */
function nextHeadingPart(tr: Transaction, text: string): boolean {
  const { intro, location, time } = parseHeading(text)
  const space = text.endsWith(' ') ? '' : ' '
  if (time || /[-–—(（]\s*$/.test(text) || (!location && !space)) return false
  if (location) tr.insertText(/^S\s?#/i.test(text) ? `${space}(` : `${space}- `)
  else tr.insertText(/[A-Z]$/.test(intro) ? '. ' : ' ')
  return true
}

export const tab = command((tr) => {
  const block = caretBlock(tr)
  const kind = kindOf(block.node)
  if (isBlank(block.node)) return changeElement(tr, block, block.flow.tabEmpty)
  if (!tr.selection.empty) return true
  if (block.isAtEnd) {
    if (kind === 'scene_heading' && nextHeadingPart(tr, block.node.textContent)) return true
    return moveOn(tr, block, block.flow.tab)
  }
  if (kind === 'parenthetical') return moveOn(tr, block, 'dialogue')
  if (tr.selection.$head.parentOffset === 0) return changeElement(tr, block, block.flow.tabEmpty)
  if (kind !== 'dialogue') return placeCaret(tr, endOf(block) - 1)
  const { head } = tr.selection
  breakBlock(tr, kind)
  if (tr.selection.$head.parent.textContent.startsWith(' ')) tr.delete(tr.selection.head, tr.selection.head + 1)
  return addElementAfter(placeCaret(tr, head), 'parenthetical')
})

export const shiftTab = command((tr) => {
  const block = caretBlock(tr)
  changeElement(tr, block, block.flow.back)
})

/** Backspace between a parenthetical's empty brackets takes both. */
export const dropEmptyBrackets = command((tr) => {
  const block = caretBlock(tr)
  const isInside = tr.selection.empty && tr.selection.$head.parentOffset === 1
  return isInside && isBlank(block.node) && changeElement(tr, block, 'dialogue')
})
