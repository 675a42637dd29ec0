import type { Slotted } from './slots'

/** At the right of a project's top bar. */
export const TOP_BAR_ITEMS: Slotted[] = [
  { id: 'saved', load: () => import('../features/library/SaveStatus').then((m) => m.SaveStatus) },
  { id: 'sharing', load: () => import('../features/sharing/ShareBar').then((m) => m.ShareBar) },
]
