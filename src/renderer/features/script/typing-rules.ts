import type { BlockKind } from '@core/document/block'
import { looksLikeHeading } from '@core/document/headings'
import type { Plugin, Transaction } from 'prosemirror-state'
import { afterTyping } from '../../editor/after-typing'
import { kindOf } from '../../editor/block-nodes'
import { changeKind, command, placeCaret } from '../../editor/commands'
import type { Editor } from '../../editor/editor'
import { blockAt } from '../../editor/positions'
import { schema } from '../../editor/schema'

const HEADING_START = /^(?:(?:int|ext|i\/e)[.．。]|(?:s ?#|씬 ?)\d|[内內外]景\s)$/i
const CHINESE_HEADING_START = /^\d+-\d+\s+\S+\s+\S+\s$/
const TRANSITION = /^(?:[A-Z][A-Z ]* TO[:：]|(?:cut|dissolve) to[:：]|FADE OUT\.)$/
const ASIDES = [
  { opening: '[[', closing: ']]', mark: schema.marks.note },
  { opening: '/*', closing: '*/', mark: schema.marks.boneyard },
]

function kindFromText(kind: BlockKind, before: string, after: string): BlockKind | undefined {
  if (kind === 'page_break') return 'action'
  if (kind === 'dialogue' && after === '' && /^[(（][)）]?$/.test(before)) return 'parenthetical'
  if (kind !== 'action') return undefined
  if (HEADING_START.test(before) || (CHINESE_HEADING_START.test(before) && looksLikeHeading(before)))
    return 'scene_heading'
  return after === '' && TRANSITION.test(before) ? 'transition' : undefined
}

function markAside(tr: Transaction, before: string): boolean {
  const aside = ASIDES.find(({ closing }) => before.endsWith(closing))
  const opened = aside ? before.lastIndexOf(aside.opening, before.length - 5) : -1
  if (!aside || opened < 0 || before.length < 5) return false
  const { head } = tr.selection
  const from = head - before.length + opened
  tr.delete(head - 2, head).delete(from, from + 2)
  tr.addMark(from, head - 4, aside.mark.create()).removeStoredMark(aside.mark)
  return true
}

/** Acts on what was just typed, as an undo step of its own: one undo leaves the text as it was typed. */
export const applyRules = command((tr) => {
  const { $head, empty } = tr.selection
  const block = blockAt(tr.doc, $head.pos)
  const text = block.node.textContent
  const [before, after] = [text.slice(0, $head.parentOffset), text.slice($head.parentOffset)]
  if (!empty || before === '') return false
  const kind = kindFromText(kindOf(block.node), before, after)
  if (kind) {
    changeKind(tr, block, kind)
    if (kind !== 'parenthetical') return true
    if (before.length === 1) tr.insertText(before === '(' ? ')' : '）')
    return placeCaret(tr, block.pos + 2)
  }
  // The closing bracket was there already.
  const closesTwice =
    kindOf(block.node) === 'parenthetical' && /^[(（][^()（）]*[)）]$/.test(before) && /^[)）]$/.test(after)
  return closesTwice ? tr.delete($head.pos, $head.pos + 1) : markAside(tr, before)
})

export function typingRules(editor: Editor): Plugin {
  const apply = () => editor.run(applyRules)
  editor.onComposed(apply)
  return afterTyping(apply)
}
