import { listParts, type Part } from '@core/project/parts'
import { readProjectInfo } from '@core/project/project-info'
import { notFound } from '@core/protocol/refusal'
import type { ExportSource } from '../../tasks/export-manuscript'
import type { OpenProject } from '../call'
import type { Services } from '../services'

/** One episode, by default the first, or a whole novel. No chapter is loaded for it. */
export function exportSource(services: Services, project: OpenProject, episodeId?: string): ExportSource {
  const all = listParts(project.doc)
  const parts = project.type === 'novel' ? all : all.filter(({ id }) => id === (episodeId ?? all[0]?.id))
  if (parts.length === 0) throw notFound('episode', 'It may have been removed.')
  return sourceOf(services, project, parts)
}

export function sourceOf({ documents }: Services, project: OpenProject, parts: readonly Part[]): ExportSource {
  return {
    info: readProjectInfo(project.doc),
    parts: parts.map((part) => ({
      ...part,
      updates: documents.updatesOf({ projectId: project.id, documentId: part.id }),
    })),
  }
}

export function exportTitle({ info, parts: [episode] }: ExportSource): string {
  return info.series && episode ? `${info.title} ${episode.number} ${episode.title}` : info.title
}
