import type { WorkspaceProps } from './navigation'

/** What a component of CARD_ITEMS (app/story-slots.ts) is given. */
export interface CardProps extends WorkspaceProps {
  /** The id of the scene's heading, of the beat, or of the chapter. */
  cardId: string
  title: string
}
