import type { Slotted } from './slots'

/** The left pane, from top to bottom. It is a flex column, and folds away in a view that has no entry. */
export const NAVIGATORS: Slotted[] = []
