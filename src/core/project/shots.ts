import type * as Y from 'yjs'
import type { Block } from '../document/block'
import { printedText } from '../document/runs'
import { scenesOf } from '../document/scenes'
import { OrderedCollection, type Entry } from './collection'

export const SHOT_SECONDS = { least: 0.5, usual: 3, most: 600 }

export interface ShotFields {
  episodeId: string
  /** The id of the scene's heading. */
  sceneId: string
  /** The heading as it read when the shot was put there, to tell the writer where it was if the scene goes. */
  heading: string
  /** Asset hashes. */
  frame?: string
  video?: string
  seconds: number
  note: string
}

export interface Shot extends Entry<ShotFields> {
  /** "12.3" for the third shot of scene 12. Without a scene, its place among the others that have none. */
  label: string
}

export interface BoardScene {
  id: string
  number: string
  heading: string
  /** Its index card's text, else its first action. */
  gist: string
  shots: Shot[]
}

export interface Storyboard {
  scenes: BoardScene[]
  /** Shots whose scene was deleted or omitted. They return to it if it comes back. */
  loose: Shot[]
}

export type SceneRef = Pick<BoardScene, 'id' | 'heading'>

export function shotsOf(project: Y.Doc): OrderedCollection<ShotFields> {
  return new OrderedCollection<ShotFields>(project, 'shots', ['note'])
}

/** An episode's scenes in the script's order, each with its shots. */
export function readStoryboard(project: Y.Doc, episodeId: string, blocks: readonly Block[]): Storyboard {
  const shots = shotsOf(project)
    .all()
    .filter((shot) => shot.episodeId === episodeId)
  const unplaced = Map.groupBy(shots, (shot) => shot.sceneId)
  const scenes = scenesOf(blocks)
    .filter(({ block }) => !block.attrs?.omitted)
    .map(({ block: { id }, number, heading, summary, start, end }) => {
      const own = unplaced.get(id) ?? []
      unplaced.delete(id)
      const action = blocks.slice(start, end).find((block) => block.kind === 'action' && printedText(block))
      const gist = summary || (action ? printedText(action) : '')
      return { id, number, heading: heading.toUpperCase(), gist, shots: labelled(own, `${number}.`) }
    })
  return { scenes, loose: labelled([...unplaced.values()].flat(), '') }
}

function labelled(shots: Entry<ShotFields>[], prefix: string): Shot[] {
  return shots.map((shot, at) => ({ ...shot, label: `${prefix}${at + 1}` }))
}

/** The asset that stands for a shot where nothing moves. */
export function stillOf({ frame, video }: Shot): string | undefined {
  return frame ?? video
}

export function secondsOf(shots: readonly Shot[]): number {
  return shots.reduce((sum, shot) => sum + shot.seconds, 0)
}

/** "1:05", or "1:01:05" from an hour on. */
export function clockTime(seconds: number): string {
  const whole = Math.round(seconds)
  const two = (value: number) => String(value % 60).padStart(2, '0')
  const minutes = Math.floor(whole / 60)
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(whole)}`
}

export interface ShotPlace {
  episodeId: string
  scene: SceneRef
  /** The shot that it goes before. By default it is the scene's last. */
  beforeId?: string
}

export function addShot(project: Y.Doc, id: string, place: ShotPlace, fields: Partial<ShotFields> = {}): void {
  const shot = { seconds: SHOT_SECONDS.usual, note: '', ...fields, ...placeFields(place) }
  project.transact(() => shotsOf(project).insert(id, shot, positionFor(project, id, place)))
}

export function moveShot(project: Y.Doc, id: string, place: ShotPlace): void {
  if (place.beforeId === id) return
  project.transact(() => {
    shotsOf(project).update(id, placeFields(place))
    shotsOf(project).move(id, positionFor(project, id, place))
  })
}

/** Returns the function that puts it back where it was. */
export function removeShot(project: Y.Doc, id: string): () => void {
  const shots = shotsOf(project)
  shots.remove(id)
  return () => shots.restore(id)
}

function placeFields({ episodeId, scene }: ShotPlace) {
  return { episodeId, sceneId: scene.id, heading: scene.heading }
}

function positionFor(project: Y.Doc, id: string, { beforeId }: ShotPlace): number {
  const position = shotsOf(project)
    .all()
    .filter((shot) => shot.id !== id)
    .findIndex((shot) => shot.id === beforeId)
  return position < 0 ? Infinity : position
}
