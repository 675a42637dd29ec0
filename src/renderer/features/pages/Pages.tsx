import { pagesOf } from '@core/layout/document-pages'
import { showsSceneNumbers } from '@core/layout/margins'
import { useLayoutEffect, useState } from 'react'
import { useCommand } from '../../data/commands'
import { useStore } from '../../data/store'
import { useActiveEditor } from '../../editor/active-editor'
import type { Editor } from '../../editor/editor'
import { followCurrentPage } from './current-page'
import { GoToPage } from './GoToPage'
import { PageDrawing } from './page-drawing'
import { changeSettings, PageSetup } from './PageSetup'
import { TitlePageEditor } from './TitlePageEditor'

const DIALOGS = { goToPage: GoToPage, setup: PageSetup, title: TitlePageEditor }

/** Gives the open script its pages, and offers the commands that go with them. */
export function Pages() {
  const editor = useActiveEditor()
  return editor?.surface === 'script' ? <ScriptPages editor={editor} /> : null
}

function ScriptPages({ editor }: { editor: Editor }) {
  const [open, setOpen] = useState<keyof typeof DIALOGS>()
  const editable = !useStore(editor.link.readOnly)
  useLayoutEffect(() => {
    const drawing = new PageDrawing(editor)
    const stop = followCurrentPage(editor, drawing)
    return () => {
      stop()
      drawing.destroy()
    }
  }, [editor])

  const toggleNumbers = () => changeSettings(editor.doc, { showSceneNumbers: !showsSceneNumbers(pagesOf(editor.doc)) })
  useCommand('go.page', () => setOpen('goToPage'))
  useCommand('script.titlePage', () => setOpen('title'))
  useCommand('script.pageSetup', () => setOpen('setup'), editable)
  useCommand('script.sceneNumbers', toggleNumbers, editable)

  const Open = open && DIALOGS[open]
  return Open ? <Open editor={editor} onClose={() => setOpen(undefined)} /> : null
}
