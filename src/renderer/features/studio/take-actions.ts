import { phrase } from '@core/i18n/message'
import { galleryMessages as m } from '@core/i18n/messages/gallery'
import { readBible } from '@core/project/bible/entities'
import { shotsOf } from '@core/project/shots'
import { chooseEntityPicture } from '@core/project/bible/stored-entities'
import type { GalleryItem } from '@core/protocol/generations'
import { Refusal } from '@core/protocol/refusal'
import type * as Y from 'yjs'
import { acquireDocument } from '../../data/documents'
import { call, useOperation } from '../../data/operations'
import { openStudio } from '../../data/studio-place'
import { toast } from '../../ui/toast'
import { sceneOfLine } from './episode'
import { changeShot, newShot, wantedFocus } from './shot-edits'

// A take is one generation, whoever started it.

/** Newest first. */
export function useTakes(projectId: string): GalleryItem[] | undefined {
  return useOperation('list_gallery', { project_id: projectId }, ['generations']).data?.generations
}

/** Makes it the entry's picture, or the shot's frame or video. One that was made for no shot becomes a new shot. */
export async function adoptTake(project: Y.Doc, { project_id, kind, subject, request, asset }: GalleryItem) {
  const { entity_id, episode_id = '', node_id = '', shot_id = '', options } = request
  const { hash } = asset!
  if (entity_id) {
    const { sightings } = await call('list_sightings', { project_id })
    const entity = readBible(project, sightings).entities.find(({ id }) => id === entity_id)
    if (!entity) throw new Refusal('mcp.notFound', m.subjectGone.en, phrase(m.subjectGone))
    return chooseEntityPicture(project, entity, hash)
  }
  const fields =
    kind === 'video_shot' ? { video: hash, ...(options?.duration && { seconds: options.duration }) } : { frame: hash }
  const shot = shotsOf(project).get(shot_id)
  if (shot) {
    changeShot(project, shot.id, fields)
    return wantedFocus.set({ id: shot.id, sceneId: shot.sceneId })
  }
  const { link, release } = acquireDocument(project_id, episode_id)
  try {
    await link.ready
    const scene = sceneOfLine(link.doc, node_id)
    const place = { id: scene?.block.id ?? node_id, heading: (scene?.heading ?? subject).toUpperCase() }
    wantedFocus.set({ id: newShot({ project, episodeId: episode_id }, place, fields), sceneId: place.id })
  } finally {
    release()
  }
}

export async function cancelTake({ generation_id }: GalleryItem): Promise<void> {
  const { status } = await call('cancel_generation', { generation_id })
  if (status === 'Completed') toast(m.cannotStop)
}

export function openReading({ project_id, generation_id, request: { episode_id, node_id } }: GalleryItem): void {
  openStudio(
    project_id,
    { tab: 'tableRead', blockId: node_id, whole: !node_id, generationId: generation_id },
    episode_id,
  )
}
