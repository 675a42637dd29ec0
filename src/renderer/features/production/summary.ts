import type { Production } from '@core/document/manuscript'
import { printedText } from '@core/document/runs'
import { sceneRanges } from '@core/document/scenes'
import { pagesOf } from '@core/layout/document-pages'
import { pageRevision } from '@core/layout/revisions'
import { lockedNumber } from '@core/production/locked-scenes'
import type * as Y from 'yjs'
import type { DocumentLink } from '../../data/document-link'

interface ChangedScene {
  id: string
  number: string
  /** Of an omitted scene, the heading that it had. */
  heading: string
  omitted: boolean
}

/** What the panel tells of a script. */
export function readSummary(doc: Y.Doc) {
  const pagination = pagesOf(doc)
  const { blocks, pages, production } = pagination
  const scenes = sceneRanges(blocks)
  const pagesBySet = Map.groupBy(pages, (_, page) => pageRevision(pagination, page)?.id)
  return {
    /** A pages and merged pages that no lock holds yet. */
    loosePages: pages
      .filter(({ label, lock }) => label !== (lock ?? '1') && (lock || !label.startsWith('1-')))
      .map(({ label }) => label),
    pagesOfSet: (id: string) => pagesBySet.get(id)?.map(({ label }) => label) ?? [],
    changedScenes: scenes.flatMap(({ number, start }): ChangedScene[] => {
      const block = blocks[start]!
      const omitted = block.attrs?.omitted
      if (!omitted && (!production?.scenesLocked || lockedNumber(block, production))) return []
      return [
        { id: block.id, number, heading: printedText(omitted?.[0] ?? block).toUpperCase(), omitted: Boolean(omitted) },
      ]
    }),
  }
}

/** What each part of the panel is given. */
export interface SectionProps {
  link: DocumentLink
  production: Production
  summary: ReturnType<typeof readSummary>
  editable: boolean
}
