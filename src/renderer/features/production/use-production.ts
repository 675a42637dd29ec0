import type { Production } from '@core/document/manuscript'
import { metaMap, productionOf } from '@core/document/stored-meta'
import { useCallback, useSyncExternalStore } from 'react'
import type * as Y from 'yjs'
import type { DocumentLink } from '../../data/document-link'

const NONE: Production = {}

/** A script's locks and revisions. Typing does not render it again. */
export function useProduction(doc: Y.Doc): Production {
  const subscribe = useCallback(
    (onChange: () => void) => {
      metaMap(doc).observe(onChange)
      return () => metaMap(doc).unobserve(onChange)
    },
    [doc],
  )
  return useSyncExternalStore(subscribe, () => productionOf(doc) ?? NONE)
}

/** How operations name a script. */
export function scriptOf({ projectId, documentId }: DocumentLink) {
  return { project_id: projectId, episode_id: documentId }
}
