import { MANUSCRIPT_VIEW } from '../data/navigation'
import { NOVELS, SCRIPTS, type Slotted } from './slots'

/** At the right of a project's top bar. */
export const TOP_BAR_ITEMS: Slotted[] = [
  {
    id: 'production',
    types: SCRIPTS,
    load: () => import('../features/production/ProductionStatus').then((m) => m.ProductionStatus),
  },
  { id: 'page', types: SCRIPTS, load: () => import('../features/pages/PageStatus').then((m) => m.PageStatus) },
  {
    id: 'words',
    types: NOVELS,
    views: [MANUSCRIPT_VIEW],
    load: () => import('../features/novel/WordCount').then((m) => m.WordCount),
  },
  { id: 'saved', load: () => import('../features/library/SaveStatus').then((m) => m.SaveStatus) },
  { id: 'sharing', load: () => import('../features/sharing/ShareBar').then((m) => m.ShareBar) },
]
