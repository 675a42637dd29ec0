import { PROSE_KINDS } from '@core/document/block'
import { checkPastedDepth, checkPastedHtml } from '@core/document/paste-limits'
import { readHtml } from '@core/prose/html'
import { readParagraphs, writeParagraphs } from '@core/prose/paragraphs'
import { keymap } from 'prosemirror-keymap'
import { clipboard } from '../../editor/clipboard'
import type { Editor } from '../../editor/editor'
import { bareBreaks, dropStyle, enter } from './flow'
import { markCurrent, typewriter } from './modes'
import { typingRules } from './typing-rules'
import { countWrittenWords } from './written-words'

/** HTML brings emphasis. Where it has no more than the text does, the text is taken, with the spaces at its ends. */
function readPasted(text: string, html: string) {
  checkPastedHtml(html)
  const rich = readHtml(html, { onElement: (_name, _attrs, { depth }) => checkPastedDepth(depth) })
  const isRich = rich.some(({ kind, runs }) => kind !== 'paragraph' || runs.some((run) => run.marks))
  return isRich || !text ? rich : readParagraphs(text)
}

/** Makes an editor a prose editor. */
export function setUpProse(editor: Editor): void {
  editor.addPlugin(
    keymap({ Enter: enter, Backspace: dropStyle }),
    typingRules(editor),
    bareBreaks(),
    typewriter(),
    clipboard({
      kinds: PROSE_KINDS,
      write: writeParagraphs,
      read: readPasted,
      keepsKind: (pasted) => pasted.kind !== 'paragraph',
    }),
  )
  markCurrent(editor)
  countWrittenWords(editor)
}
