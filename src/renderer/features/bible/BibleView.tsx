import type { ComponentType } from 'react'
import { useBible, type EntityProps } from '../../data/bible'
import { useCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useDocument } from '../../data/documents'
import type { WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { shownEntities } from '../../data/story-places'
import { useUndoStack } from '../../ui/undo-stack'
import { EntityPage } from './EntityPage'
import { addingStore } from './entries'
import { NewEntityDialog } from './NewEntityDialog'
import { Overview } from './Overview'

type Props = WorkspaceProps & { Sections: ComponentType<EntityProps> }

export function BibleView(props: Props) {
  const link = useDocument(props.projectId, props.projectId)
  return link && <LiveBible {...props} link={link} />
}

function LiveBible({ Sections, link, ...workspace }: Props & { link: DocumentLink }) {
  const { projectId } = workspace
  const bible = useBible(projectId, link.doc)
  const readOnly = useStore(link.readOnly)
  const shownId = useStore(shownEntities)[projectId]
  const adding = useStore(addingStore)
  useUndoStack()
  useCommand('bible.newCharacter', () => addingStore.set('character'), !readOnly)
  useCommand('bible.newLocation', () => addingStore.set('location'), !readOnly)
  useCommand('bible.newProp', () => addingStore.set('prop'), !readOnly)
  if (!bible) return null

  const props = { ...workspace, link, bible, readOnly }
  const entity = bible.entities.find(({ id }) => id === shownId)
  return (
    <>
      {entity ? (
        <EntityPage key={entity.id} {...props} entity={entity}>
          <Sections {...workspace} project={link.doc} entity={entity} readOnly={readOnly} />
        </EntityPage>
      ) : (
        <Overview {...props} />
      )}
      {adding && <NewEntityDialog {...props} kind={adding} onClose={() => addingStore.set(undefined)} />}
    </>
  )
}
