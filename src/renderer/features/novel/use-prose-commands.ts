import { useEffect } from 'react'
import { offerCommand, useCommand } from '../../data/commands'
import { useStore } from '../../data/store'
import type { Editor } from '../../editor/editor'
import { insertSceneBreak, toggleStyle } from './flow'
import { centreCaret, toggleFocusMode, typewriterMode } from './modes'

const EDITS = [
  ['prose.paragraph', toggleStyle('paragraph')],
  ['prose.heading', toggleStyle('heading', 1)],
  ['prose.subheading', toggleStyle('heading', 2)],
  ['prose.quote', toggleStyle('quote')],
  ['prose.sceneBreak', insertSceneBreak],
] as const

export function useProseCommands(editor: Editor | undefined, readOnly: boolean): void {
  const isTypewriter = useStore(typewriterMode)
  useCommand('view.focus', () => {
    editor?.focus()
    toggleFocusMode()
  })
  useCommand('view.typewriter', () => typewriterMode.set(!isTypewriter))
  useEffect(() => {
    if (editor && isTypewriter) centreCaret(editor.view)
  }, [editor, isTypewriter])

  useEffect(() => {
    if (!editor || readOnly) return
    const withdrawals = EDITS.map(([id, edit]) =>
      offerCommand(id, () => {
        editor.focus()
        editor.run(edit)
      }),
    )
    return () => withdrawals.forEach((withdraw) => withdraw())
  }, [editor, readOnly])
}
