import { productionMessages as m } from '@core/i18n/messages/production'
import { openSet } from '@core/production/revision-sets'
import { lazy, Suspense, useEffect } from 'react'
import { useCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useDocument } from '../../data/documents'
import type { WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { useActiveEditor, useEditorValue } from '../../editor/active-editor'
import { toast } from '../../ui/toast'
import { bringBack, clearMarks, currentScene, lock, markRevisions, omit, unlock } from './actions'
import { productionDialog, type OpenDialog } from './dialogs'
import { useProduction } from './use-production'

const Dialogs = lazy(async () => ({ default: (await import('./ProductionDialogs')).ProductionDialogs }))

/** Offers the Production menu, and shows the dialogs that it and the panel open. */
export function ProductionCommands({ projectId, partId }: WorkspaceProps) {
  const link = useDocument(projectId, partId)
  return link ? <Commands link={link} /> : null
}

function Commands({ link }: { link: DocumentLink }) {
  const production = useProduction(link.doc)
  const { scenesLocked = false, pagesLocked = false, activeRevision } = production
  const editable = !useStore(link.readOnly)
  const active = useActiveEditor()
  const editor = active?.link === link && editable ? active : undefined
  const isInOmitted = useEditorValue(editor, ({ state }) => Boolean(state.selection.$head.parent.attrs.omitted))
  const isOpen = openSet(production) !== undefined
  const dialog = useStore(productionDialog)
  const show = (which: OpenDialog) => () => productionDialog.set(which)
  useEffect(() => () => productionDialog.set(undefined), [])
  // The next letter may have been given the mark of a set that is no longer in use.
  useEffect(() => {
    if (editor && !editor.view.composing) editor.view.dispatch(editor.state.tr.setStoredMarks(null))
  }, [editor, activeRevision])

  const number = () => {
    const scene = currentScene(editor!)
    if (scene) productionDialog.set({ name: 'number', headingId: scene.block.id })
    else toast(m.noScene)
  }
  useCommand('production.lockScenes', () => lock(link, { scenes: true }), editable && !scenesLocked)
  useCommand('production.unlockScenes', () => unlock(link, { scenes: true }), editable && scenesLocked)
  useCommand('production.number', number, editor !== undefined)
  useCommand('production.omit', () => omit(editor!), editor !== undefined && !isInOmitted)
  useCommand('production.bringBack', () => bringBack(link.doc, editor!.currentBlock.id), isInOmitted === true)
  useCommand('production.lockPages', () => lock(link, { pages: true }), editable && !pagesLocked)
  useCommand('production.relockPages', () => lock(link, { pages: true }), editable && pagesLocked)
  useCommand('production.unlockPages', () => unlock(link, { pages: true }), editable && pagesLocked)
  useCommand('production.startMarking', () => markRevisions(link, true), editable && activeRevision === undefined)
  useCommand('production.stopMarking', () => markRevisions(link, false), editable && activeRevision !== undefined)
  useCommand('production.issue', show({ name: 'issue' }), editable && isOpen)
  useCommand('production.markChanges', show({ name: 'markChanges' }), editable)
  useCommand('production.clearMarks', () => clearMarks(editor!), editor !== undefined && isOpen)
  useCommand('production.colors', show({ name: 'colors' }), editable)
  useCommand('production.exportScript', show({ name: 'export', what: 'script' }))
  useCommand('production.exportRevised', show({ name: 'export', what: 'revised' }), Boolean(production.revisions))
  useCommand('production.exportSides', show({ name: 'export', what: 'sides' }))

  return <Suspense>{dialog && <Dialogs dialog={dialog} link={link} />}</Suspense>
}
