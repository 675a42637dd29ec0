import { SCRIPT_KINDS } from '@core/document/block'
import { writeScriptMeta } from '@core/document/stored-meta'
import { editorMessages as m } from '@core/i18n/messages/editor'
import type { Command } from 'prosemirror-state'
import { useEffect } from 'react'
import { offerCommand, useCommand } from '../../data/commands'
import { kindOf } from '../../editor/block-nodes'
import type { Editor } from '../../editor/editor'
import { editDocument } from '../../editor/history'
import { blockAt, blocksFrom } from '../../editor/positions'
import { toast } from '../../ui/toast'
import { toggleDual } from './dual-dialogue'
import { setElement } from './elements'
import { settingsOf } from './script-settings'

export function goToScene(editor: Editor, blockId: string): void {
  editor.select({ blockId, offset: 0 }, undefined, 'start')
  editor.focus()
}

function stepScene(editor: Editor, direction: 1 | -1): void {
  const { doc, selection } = editor.state
  const current = blockAt(doc, selection.head)
  for (const { node, pos } of blocksFrom(doc, current.pos, direction)) {
    if (pos !== current.pos && kindOf(node) === 'scene_heading') return goToScene(editor, node.attrs.id as string)
  }
}

function toggleContinued({ doc }: Editor): void {
  const wasOff = settingsOf(doc).get()?.autoContinued === false
  editDocument(doc, () => writeScriptMeta(doc, { settings: { autoContinued: wasOff ? undefined : false } }))
  toast(wasOff ? m.continuedOn : m.continuedOff)
}

export function useScriptCommands(editor: Editor | undefined, readOnly: boolean): void {
  useCommand('go.nextScene', () => stepScene(editor!, 1), editor !== undefined)
  useCommand('go.previousScene', () => stepScene(editor!, -1), editor !== undefined)
  useEffect(() => {
    if (!editor || readOnly) return
    const run = (command: Command) => {
      editor.focus()
      return editor.run(command)
    }
    const withdrawals = [
      ...SCRIPT_KINDS.map((kind) => offerCommand(`element.${kind}`, () => run(setElement(kind)))),
      offerCommand('script.dual', () => run(toggleDual) || toast(m.dualNeedsPair)),
      offerCommand('script.continued', () => toggleContinued(editor)),
    ]
    return () => withdrawals.forEach((withdraw) => withdraw())
  }, [editor, readOnly])
}
