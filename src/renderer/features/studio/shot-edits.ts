import { phrase } from '@core/i18n/message'
import { storyboardMessages as m } from '@core/i18n/messages/storyboard'
import { uiMessages } from '@core/i18n/messages/ui'
import { addShotAsStep, shotStep } from '@core/project/shot-history'
import { moveShot, removeShot, shotsOf, type SceneRef, type Shot, type ShotFields } from '@core/project/shots'
import type * as Y from 'yjs'
import { newId } from '../../data/new-id'
import { call } from '../../data/operations'
import { Store } from '../../data/store'
import { showError, toast } from '../../ui/toast'
import { boardOf, type Episode } from './episode'

/** The shot, or the scene, that takes the focus as soon as it is drawn. */
export const wantedFocus = new Store<{ id: string; sceneId: string; note?: true } | undefined>(undefined)

export function changeShot(project: Y.Doc, id: string, changes: Partial<ShotFields>): void {
  shotStep(project, () => shotsOf(project).update(id, changes))
}

export function newShot(
  { project, episodeId }: Pick<Episode, 'project' | 'episodeId'>,
  scene: SceneRef,
  fields?: Partial<ShotFields>,
): string {
  const id = newId()
  addShotAsStep(project, id, { episodeId, scene }, fields)
  return id
}

/** Adds an empty shot, ready for its note. */
export function startShot(episode: Episode, scene: SceneRef): void {
  wantedFocus.set({ id: newShot(episode, scene), sceneId: scene.id, note: true })
}

export function placeShot({ project, episodeId }: Episode, id: string, scene: SceneRef, beforeId?: string): void {
  shotStep(project, () => moveShot(project, id, { episodeId, scene, beforeId }))
  wantedFocus.set({ id, sceneId: scene.id })
}

/** One place earlier or later. From either end of a scene, that is into the next one. */
export function nudgeShot(episode: Episode, shot: Shot, by: -1 | 1): void {
  const { scenes } = boardOf(episode)
  const ordinal = scenes.findIndex(({ id }) => id === shot.sceneId)
  const [scene, neighbour] = [scenes[ordinal], scenes[ordinal + by]]
  if (!scene) return
  const to = scene.shots.findIndex(({ id }) => id === shot.id) + by
  if (scene.shots[to]) placeShot(episode, shot.id, scene, scene.shots[by > 0 ? to + 1 : to]?.id)
  else if (neighbour) placeShot(episode, shot.id, neighbour, by > 0 ? neighbour.shots[0]?.id : undefined)
}

export function deleteShot(episode: Episode, shot: Shot): void {
  const { project } = episode
  const { scenes, loose } = boardOf(episode)
  const row = scenes.find(({ id }) => id === shot.sceneId)?.shots ?? loose
  const at = row.findIndex(({ id }) => id === shot.id)
  const putBack = shotStep(project, () => removeShot(project, shot.id))
  wantedFocus.set({ id: (row[at + 1] ?? row[at - 1])?.id ?? shot.sceneId, sceneId: shot.sceneId })
  toast(phrase(m.shotDeleted, { label: shot.label }), {
    label: uiMessages.undo,
    onAction: () => shotStep(project, putBack),
  })
}

/**
 * Takes in the files given, else those that the writer picks. The first goes into `shotId`, if there is one, and each
 * other makes a shot. A file that is no picture is reported, and the rest still come in.
 */
export async function addPictures(episode: Episode, scene: SceneRef, shotId?: string, files?: File[]): Promise<void> {
  let emptyId = shotId
  for (const file of files ?? [undefined]) {
    try {
      const bytes = file && new Uint8Array(await file.arrayBuffer())
      for (const frame of (await call('add_picture', { project_id: episode.projectId, bytes })).hashes) {
        if (emptyId) changeShot(episode.project, emptyId, { frame })
        else newShot(episode, scene, { frame })
        emptyId = undefined
      }
    } catch (error) {
      showError(error)
    }
  }
}
