import type { Bible } from '@core/project/bible/entities'
import type { Entity } from '@core/project/bible/entity'
import { readEntityName } from '@core/project/bible/stored-entities'
import { type ComponentType, useState } from 'react'
import type * as Y from 'yjs'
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

/** A new name arrives a moment before the cues that bear it. Meanwhile the entry is in no script, but must stay open. */
function useShownEntity(project: Y.Doc, bible: Bible | undefined, id: string | undefined): Entity | undefined {
  const found = bible?.entities.find((entity) => entity.id === id)
  const [last, setLast] = useState(found)
  if (found && found !== last) setLast(found)
  if (found || !last || last.id !== id) return found
  const name = readEntityName(project, last)
  return name === last.name ? undefined : { ...last, name }
}

function LiveBible({ Sections, link, ...workspace }: Props & { link: DocumentLink }) {
  const { projectId } = workspace
  const bible = useBible(projectId, link.doc)
  const readOnly = useStore(link.readOnly)
  const entity = useShownEntity(link.doc, bible, useStore(shownEntities)[projectId])
  const adding = useStore(addingStore)
  useUndoStack()
  useCommand('bible.newCharacter', () => addingStore.set('character'), !readOnly)
  useCommand('bible.newLocation', () => addingStore.set('location'), !readOnly)
  useCommand('bible.newProp', () => addingStore.set('prop'), !readOnly)
  if (!bible) return null

  const props = { ...workspace, link, bible, readOnly }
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
