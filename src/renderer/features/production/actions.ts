import { indexOf } from '@core/document/block-index'
import { sceneAt } from '@core/document/scenes'
import { productionOf } from '@core/document/stored-meta'
import { writeBlock } from '@core/edits/write-block'
import { phrase } from '@core/i18n/message'
import { productionMessages as m } from '@core/i18n/messages/production'
import { uiMessages } from '@core/i18n/messages/ui'
import { withoutMarks } from '@core/production/clear-marks'
import { omitScene, restoreScene } from '@core/production/omit'
import { openSet } from '@core/production/revision-sets'
import type * as Y from 'yjs'
import type { DocumentLink } from '../../data/document-link'
import { newId } from '../../data/new-id'
import { call } from '../../data/operations'
import type { Editor } from '../../editor/editor'
import { editDocument } from '../../editor/history'
import { showError, toast } from '../../ui/toast'
import { scriptOf } from './use-production'

type Locks = { scenes?: boolean; pages?: boolean }

export function lock(link: DocumentLink, locks: Locks): void {
  call('lock_script', { ...scriptOf(link), ...locks }).catch(showError)
}

export function putBackLocks(link: DocumentLink): void {
  call('restore_locks', scriptOf(link)).catch(showError)
}

export function unlock(link: DocumentLink, locks: Locks): void {
  call('unlock_script', { ...scriptOf(link), ...locks }).then(
    () =>
      toast(locks.scenes ? m.scenesUnlocked : m.pagesUnlocked, {
        label: uiMessages.undo,
        onAction: () => putBackLocks(link),
      }),
    showError,
  )
}

export function markRevisions(link: DocumentLink, on: boolean): void {
  call('mark_revisions', { ...scriptOf(link), on }).catch(showError)
}

export function markChanges(
  script: ReturnType<typeof scriptOf>,
  from_version_id: string,
  to_version_id?: string,
): void {
  call('mark_changes', { ...script, from_version_id, to_version_id }).then(
    ({ set, marked }) => toast(marked ? phrase(m.changesMarked, { set }) : m.nothingToMark),
    showError,
  )
}

/** The scene that holds the caret. */
export function currentScene({ doc, currentBlock }: Editor) {
  const index = indexOf(doc)
  return sceneAt(index.blocks, index.positionOf(currentBlock.id))
}

export function omit(editor: Editor): void {
  const scene = currentScene(editor)
  if (!scene) return toast(m.noScene)
  editDocument(editor.doc, () => omitScene(editor.doc, scene.block.id))
  editor.select({ blockId: scene.block.id, offset: Infinity })
}

export function bringBack(doc: Y.Doc, headingId: string): void {
  editDocument(doc, () => restoreScene(doc, headingId, newId))
}

/** Takes the open set's marks off the selected blocks. */
export function clearMarks({ doc, selection }: Editor): void {
  const [index, set] = [indexOf(doc), openSet(productionOf(doc))]
  const { blocks, elements } = index
  const positions = selection.blockIds.map((id) => index.positionOf(id))
  if (!set) return
  editDocument(doc, () => {
    for (const at of positions) writeBlock(elements[at]!, blocks[at]!, withoutMarks(blocks[at]!, set.id))
  })
}
