import { openPlace } from './navigation'
import { Store, useStore } from './store'

export const STUDIO_VIEW = 'studio'

export interface StudioPlace {
  tab: 'storyboard' | 'tableRead' | 'gallery'
  /** Any line of the scene in question. */
  blockId?: string
  /** For a table read of the episode, not of one scene. */
  whole?: boolean
  /** The reading to play, if not the latest. */
  generationId?: string
}

const START: StudioPlace = { tab: 'storyboard' }
const places = new Store<Record<string, StudioPlace | undefined>>({})

export function useStudioPlace(projectId: string): StudioPlace {
  return useStore(places)[projectId] ?? START
}

export function openStudio(projectId: string, place: StudioPlace, partId?: string): void {
  places.set({ ...places.get(), [projectId]: place })
  openPlace({ projectId, partId }, STUDIO_VIEW)
}
