import type { EntityProps } from '../data/bible'
import type { CardProps } from '../data/board'
import type { Slotted } from './slots'

/** What other features add to an entry's page in the story bible, below its pictures. Each is a `Section`. */
export const ENTITY_SECTIONS: Slotted<EntityProps>[] = [
  { id: 'takes', load: () => import('../features/studio/EntityTakes').then((m) => m.EntityTakes) },
]

/** What other features add to the foot of each scene card and beat: a small button each. */
export const CARD_ITEMS: Slotted<CardProps>[] = [
  { id: 'comments', load: () => import('../features/comments/CardComments').then((m) => m.CardComments) },
]
