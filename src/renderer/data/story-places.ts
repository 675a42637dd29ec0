import { openPlace } from './navigation'
import { rememberedStore, Store } from './store'

export const BIBLE_VIEW = 'bible'
export const BOARD_VIEW = 'board'
export const OUTLINE_VIEW = 'outline'

/** The entry that each project's bible is open at. None shows the map of relations. */
export const shownEntities = rememberedStore<Record<string, string | undefined>>('shown-entities', {})
/** The card or beat to bring into view. The screen that holds it takes the request. */
export const wantedCard = new Store<string | undefined>(undefined)

export function openEntity(projectId: string, entityId: string | undefined): void {
  shownEntities.set({ ...shownEntities.get(), [projectId]: entityId })
  openPlace({ projectId }, BIBLE_VIEW)
}

/** `partId` is the beat's `episodeId`. */
export function openBeat(projectId: string, partId: string | undefined, beatId: string): void {
  wantedCard.set(beatId)
  openPlace({ projectId, partId }, OUTLINE_VIEW)
}

/** `cardId` is the id of a scene's heading, or of a chapter. */
export function openCard(projectId: string, partId: string | undefined, cardId: string): void {
  wantedCard.set(cardId)
  openPlace({ projectId, partId }, BOARD_VIEW)
}
