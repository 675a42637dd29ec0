import { foldText } from '@core/document/fold-text'
import { read, readPages, type Peer } from '../peer'
import { contentsOf } from './resources'

export interface CompletionRequest {
  argument: { name: string; value: string }
  context?: { arguments?: Record<string, string> }
}

const MOST_VALUES = 100

/** Each value with the words that a person would know it by. */
async function candidates(peer: Peer, name: string, chosen: Record<string, string>): Promise<[string, string][]> {
  if (name === 'project_id') {
    const pages = await readPages((cursor) => read(peer, 'list_projects', { cursor }))
    return pages.flatMap((page) => page.projects).map((project) => [project.project_id, project.title])
  }
  const { project_id, episode_id } = chosen
  if (!project_id || !['episode_id', 'number', 'scene'].includes(name)) return []
  const { type, parts } = await contentsOf(peer, project_id)
  if (type === 'novel') return name === 'episode_id' ? [] : parts.map((part) => [String(part.number), part.title])
  if (name !== 'scene') return name === 'number' ? [] : parts.map((part) => [part.id, `${part.number} ${part.title}`])
  const pages = await readPages((cursor) =>
    read(peer, 'list_scenes', { project_id, episode_id: episode_id || undefined, cursor }),
  )
  return pages.flatMap((page) => page.scenes).map((scene) => [scene.number, scene.heading])
}

/** Prompts and resource templates name their arguments alike, so the name alone says what is wanted. */
export async function complete(peer: Peer, { argument, context }: CompletionRequest) {
  const typed = foldText(argument.value)
  const values = (await candidates(peer, argument.name, context?.arguments ?? {}))
    .filter(([value, words]) => foldText(value).startsWith(typed) || foldText(words).includes(typed))
    .map(([value]) => value)
  return {
    completion: { values: values.slice(0, MOST_VALUES), total: values.length, hasMore: values.length > MOST_VALUES },
  }
}
