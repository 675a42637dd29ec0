import { useEffect } from 'react'
import { useCommand } from '../../data/commands'
import { useDocument } from '../../data/documents'
import type { WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { openStudio, useStudioPlace, type StudioPlace } from '../../data/studio-place'
import { useActiveEditor } from '../../editor/active-editor'
import { generateRequest } from './generate-request'
import { GenerateDialog } from './GenerateDialog'

const closeDialog = () => generateRequest.set(undefined)

/** The ways into the studio, which lead to the scene at the caret, and the Generate dialog that every view shares. */
export function StudioCommands({ projectId, projectType }: WorkspaceProps) {
  const editor = useActiveEditor()
  const { blockId } = useStudioPlace(projectId)
  const request = useStore(generateRequest)
  const project = useDocument(projectId, projectId)?.doc
  const go = (tab: StudioPlace['tab']) => () =>
    openStudio(projectId, { tab, blockId: editor?.selection.from.blockId ?? blockId })
  useCommand('go.storyboard', go('storyboard'), projectType !== 'novel')
  useCommand('go.tableRead', go('tableRead'), projectType !== 'novel')
  useCommand('go.gallery', go('gallery'))
  useEffect(() => closeDialog, [])
  return request && project ? <GenerateDialog request={request} project={project} onClose={closeDialog} /> : null
}
