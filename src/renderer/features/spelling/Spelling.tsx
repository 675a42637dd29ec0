import { phrase } from '@core/i18n/message'
import { spellingMessages as m } from '@core/i18n/messages/spelling'
import { lazy, Suspense, useLayoutEffect } from 'react'
import type * as Y from 'yjs'
import { useCommand } from '../../data/commands'
import { useDocument } from '../../data/documents'
import type { WorkspaceProps } from '../../data/navigation'
import { setPreferences, usePreferences } from '../../data/preferences'
import { useStore } from '../../data/store'
import { useActiveEditor } from '../../editor/active-editor'
import type { Editor } from '../../editor/editor'
import { showError, toast } from '../../ui/toast'

const Corrections = lazy(() => import('./Corrections').then((module) => ({ default: module.Corrections })))

/** Checks the spelling of the open script or chapter, for those who may change it. */
export function Spelling({ projectId }: WorkspaceProps) {
  const editor = useActiveEditor()
  const project = useDocument(projectId, projectId)
  const { spellCheck } = usePreferences()
  useCommand('spelling.toggle', () => {
    toast(phrase(m.turned, { state: spellCheck ? 'off' : 'on' }))
    setPreferences({ spellCheck: !spellCheck }).catch(showError)
  })
  // macOS would add underlines of its own, which know neither the cast nor the switch.
  useLayoutEffect(() => editor?.view.dom.setAttribute('spellcheck', 'false'), [editor])
  return editor && project && spellCheck ? <WhereEditable editor={editor} project={project.doc} /> : null
}

function WhereEditable({ editor, project }: { editor: Editor; project: Y.Doc }) {
  const readOnly = useStore(editor.link.readOnly)
  return <Suspense>{!readOnly && <Corrections editor={editor} project={project} />}</Suspense>
}
