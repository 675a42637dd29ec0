import type { Steps } from '@core/document/steps'
import { listParts, type Part } from '@core/project/parts'
import { readProjectInfo } from '@core/project/project-info'
import { notFound } from '@core/protocol/refusal'
import type { ExportSource } from '../../tasks/export-manuscript'
import type { OpenProject } from '../call'
import type { Services } from '../services'

/** One episode, by default the first, or a whole novel. */
function exportedParts(project: OpenProject, episodeId: string | undefined): Part[] {
  const all = listParts(project.doc)
  const parts = project.type === 'novel' ? all : all.filter(({ id }) => id === (episodeId ?? all[0]?.id))
  if (parts.length === 0) throw notFound('episode', 'It may have been removed.')
  return parts
}

export function exportSource(services: Services, project: OpenProject, episodeId?: string): Steps<ExportSource> {
  return sourceOf(services, project, exportedParts(project, episodeId))
}

/** No chapter is loaded for it. */
export function* sourceOf({ documents }: Services, project: OpenProject, parts: readonly Part[]): Steps<ExportSource> {
  const source: ExportSource = { info: readProjectInfo(project.doc), parts: [] }
  for (const part of parts) {
    source.parts.push({ ...part, updates: documents.updatesOf({ projectId: project.id, documentId: part.id }) })
    yield
  }
  return source
}

export function exportTitle(project: OpenProject, episodeId?: string): string {
  const [{ series, title }, [episode]] = [readProjectInfo(project.doc), exportedParts(project, episodeId)]
  return series && episode ? `${title} ${episode.number} ${episode.title}` : title
}
