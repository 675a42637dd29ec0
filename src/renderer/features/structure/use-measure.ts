import { indexOf } from '@core/document/block-index'
import { scenesOf } from '@core/document/scenes'
import type { BeatFields } from '@core/project/beats'
import { listParts } from '@core/project/parts'
import { useMemo } from 'react'
import type * as Y from 'yjs'
import { useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { useOperation } from '../../data/operations'
import { partName } from '../../data/part-name'

/** A scene or a chapter that a beat can be tied to. */
export interface Anchor {
  id: string
  label: string
  /** What ties a beat to it. */
  tie: Partial<BeatFields>
  /** The page that a scene starts on, as it prints. */
  page?: string
  /** The pages or words before it. */
  offset?: number
}

const PAUSE_MS = 300
const readScenes = (doc: Y.Doc) => scenesOf(indexOf(doc).blocks)

/** How long the draft is, in pages or in words, and where each scene or chapter falls in it. */
export function useMeasure({ projectId, partId, projectType }: WorkspaceProps, project: Y.Doc, part: Y.Doc) {
  const t = useTranslate()
  const isNovel = projectType === 'novel'
  const scenes = useDocValue(part, readScenes, PAUSE_MS)
  const parts = useDocValue(project, listParts, PAUSE_MS)
  const episode = { project_id: projectId, episode_id: partId, limit: 1000 }
  const report = useOperation('get_script_report', episode, ['manuscripts'], { enabled: !isNovel }).data
  const counts = useOperation('count_chapters', { project_id: projectId }, ['manuscripts'], { enabled: isNovel }).data

  return useMemo((): { length?: number; anchors: Anchor[] } => {
    if (!isNovel) {
      let pagesBefore = 0
      const anchors = scenes.map(({ block, number, heading }, at) => {
        const { page, eighths = 0 } = report?.scenes[at] ?? {}
        // Eighths are rounded, so their sum is held to the page that the scene starts on.
        const offset = page ? Math.min(Math.max(pagesBefore, parseInt(page) - 1), parseInt(page) - 1 / 8) : undefined
        pagesBefore = (offset ?? pagesBefore) + eighths / 8
        return {
          id: block.id,
          label: `${number}\u2002${heading.toUpperCase()}`,
          tie: { sceneId: block.id },
          page,
          offset,
        }
      })
      return { length: report?.pages, anchors }
    }
    const anchors: Anchor[] = []
    let words = 0
    for (const chapter of parts.filter(({ number }) => number > 0)) {
      const label = `${chapter.number}\u2002${partName(t, projectType, chapter)}`
      anchors.push({ id: chapter.id, label, tie: { episodeId: chapter.id }, offset: counts && words })
      words += counts?.[chapter.id]?.words ?? 0
    }
    return { length: counts && words, anchors }
  }, [isNovel, scenes, parts, report, counts, projectType, t])
}
