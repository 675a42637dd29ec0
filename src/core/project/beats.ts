import type * as Y from 'yjs'
import { OrderedCollection } from './collection'

export interface BeatFields {
  title: string
  text: string
  episodeId: string
  /** The id of the heading of the scene that the beat is tied to. */
  sceneId?: string
}

export function beatsOf(project: Y.Doc): OrderedCollection<BeatFields> {
  return new OrderedCollection(project, 'beats')
}
