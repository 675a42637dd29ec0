import { typographicQuote } from '@core/prose/quotes'
import type { Command, Plugin, Transaction } from 'prosemirror-state'
import { afterTyping } from '../../editor/after-typing'
import { kindOf } from '../../editor/block-nodes'
import { changeKind, command } from '../../editor/commands'
import type { Editor } from '../../editor/editor'
import { blockAt } from '../../editor/positions'
import { schema } from '../../editor/schema'

const EMPHASIS = [
  { pattern: /(?<![*\\])(\*\*)([^*\s](?:[^*]*[^*\s])?)\*\*$/, mark: schema.marks.bold },
  // Not inside a word, as in snake_case or f*ck*ng. Chinese has no spaces to ask for.
  { pattern: /(?<![*\\\p{LC}\d])(\*)([^*\s](?:[^*]*[^*\s])?)\*$/u, mark: schema.marks.italic },
  { pattern: /(?<![_\\\p{LC}\d])(_)([^_\s](?:[^_]*[^_\s])?)_$/u, mark: schema.marks.italic },
  { pattern: /(\[\[)([^[\]]+)\]\]$/, mark: schema.marks.note },
]

function styleParagraph(tr: Transaction, before: string): boolean {
  const block = blockAt(tr.doc, tr.selection.head)
  if (kindOf(block.node) !== 'paragraph' || !/^(?:#{1,3}|>) $/.test(before)) return false
  tr.delete(block.pos + 1, tr.selection.head)
  if (before === '> ') changeKind(tr, block, 'quote')
  else changeKind(tr, block, 'heading', { level: before.length - 1 })
  return true
}

function emphasise(tr: Transaction, before: string): boolean {
  if (!/[*_\]]$/.test(before)) return false
  for (const { pattern, mark } of EMPHASIS) {
    const [whole, marker, words] = pattern.exec(before) ?? []
    if (!whole || !marker || !words) continue
    const { head } = tr.selection
    const from = head - whole.length
    tr.delete(head - marker.length, head).delete(from, from + marker.length)
    tr.addMark(from, from + words.length, mark.create()).removeStoredMark(mark)
    return true
  }
  return false
}

function punctuate(tr: Transaction, before: string, language: string): boolean {
  const { head, $head } = tr.selection
  const marks = tr.storedMarks ?? $head.marks()
  const put = (text: string, length: number) => Boolean(tr.replaceWith(head - length, head, schema.text(text, marks)))
  const typed = before.at(-1)
  if (typed === '"' || typed === "'") {
    const { text, replaces } = typographicQuote(typed, before.slice(0, -1), language)
    return put(text, replaces + 1)
  }
  // French quotes bring their own space.
  if (before.endsWith('«\u00a0 ')) return put('\u00a0', 2)
  if (before.endsWith('...')) return put('…', 3)
  if (before.endsWith('--') && !before.endsWith('---')) return put('—', 2)
  // Three hyphens alone are on their way to a scene break.
  return before === '—-' && put('---', 2)
}

/** Acts on what was just typed, as an undo step of its own: one undo leaves the text as it was typed. */
export function applyRules(language: string): Command {
  return command((tr) => {
    const { $head, empty } = tr.selection
    const before = $head.parent.textBetween(0, $head.parentOffset)
    return empty && (styleParagraph(tr, before) || emphasise(tr, before) || punctuate(tr, before, language))
  })
}

export function typingRules(editor: Editor): Plugin {
  const apply = () => editor.run(applyRules(editor.view.dom.closest<HTMLElement>('[lang]')!.lang))
  editor.onComposed(() => {
    // An empty transaction lets the plugins settle what they left alone during the composition.
    editor.view.dispatch(editor.state.tr)
    apply()
  })
  return afterTyping(apply)
}
