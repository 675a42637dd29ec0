import type * as Y from 'yjs'
import { OrderedCollection, type Entry } from './collection'

export interface BeatFields {
  title: string
  text: string
  /** In a novel, the chapter that the beat is tied to, or empty. */
  episodeId: string
  /** The id of the heading of the scene that the beat is tied to. */
  sceneId?: string
}

export function beatsOf(project: Y.Doc): OrderedCollection<BeatFields> {
  return new OrderedCollection<BeatFields>(project, 'beats', ['title', 'text'])
}

export type Beat = Entry<BeatFields>

/** An episode's beats, or without `episodeId` all, as a novel has one sheet. */
export function listBeats(project: Y.Doc, episodeId?: string): Beat[] {
  return beatsOf(project)
    .all()
    .filter((beat) => episodeId === undefined || beat.episodeId === episodeId)
}
