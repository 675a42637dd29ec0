import { readBible, type Bible } from '@core/project/bible/entities'
import type { Entity } from '@core/project/bible/entity'
import { useCallback } from 'react'
import type * as Y from 'yjs'
import { useDocValue } from './documents'
import type { WorkspaceProps } from './navigation'
import { useOperation } from './operations'

/** What a component of ENTITY_SECTIONS (app/story-slots.ts) is given. `project` is the project's own document. */
export interface EntityProps extends WorkspaceProps {
  project: Y.Doc
  entity: Entity
  readOnly: boolean
}

/** The story bible, undefined until the scripts have been read. `project` is the project's own document. */
export function useBible(projectId: string, project: Y.Doc): Bible | undefined {
  const sightings = useOperation('list_sightings', { project_id: projectId }, ['manuscripts']).data?.sightings
  return useDocValue(
    project,
    useCallback((doc: Y.Doc) => sightings && readBible(doc, sightings), [sightings]),
  )
}
