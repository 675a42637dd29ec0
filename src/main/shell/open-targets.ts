import { phrase } from '@core/i18n/message'
import { shellMessages as m } from '@core/i18n/messages/shell'
import { readLink } from '@core/project/links'
import type { AppEvent } from '@core/protocol/events'
import type { OutputOf } from '@core/protocol/operations'
import type { Runtime } from '../runtime'
import { isLink } from './launch'

/** A link can come from any web page, so it only ever leads somewhere. */
async function follow(link: string, runtime: Runtime): Promise<AppEvent> {
  const target = readLink(link)
  const found = target && (await runtime.run('list_contents', { project_id: target.projectId }, { kind: 'window' }))
  const project = found?.ok && (found.value as OutputOf<'list_contents'>).projects[0]
  if (!target || !project) return { type: 'notice', phrase: phrase(m.deadLink) }
  const part = project.parts.find(({ id, number }) => id === target.partId || number === target.chapter)
  return { type: 'open', place: { projectId: project.project_id, partId: part?.id, blockId: target.blockId } }
}

/** Has the window import the files of a launch, as if they were dropped on it, and follow its links. */
export async function openTargets(targets: string[], runtime: Runtime): Promise<void> {
  const paths = targets.filter((target) => !isLink(target))
  if (paths.length > 0) runtime.events.emit({ type: 'import', paths })
  for (const link of targets.filter(isLink)) runtime.events.emit(await follow(link, runtime))
}
