import { HISTORY_VIEW } from '../data/history'
import { MANUSCRIPT_VIEW } from '../data/navigation'
import { BIBLE_VIEW } from '../data/story-places'
import { STUDIO_VIEW } from '../data/studio-place'
import { NOVELS, SCRIPTS, type Slotted } from './slots'

/** The left pane, from top to bottom. It is a flex column, and folds away in a view that has no entry. */
export const NAVIGATORS: Slotted[] = [
  {
    id: 'episodes',
    types: SCRIPTS,
    views: [MANUSCRIPT_VIEW, STUDIO_VIEW],
    load: () => import('../features/library/Episodes').then((m) => m.Episodes),
  },
  {
    id: 'scenes',
    types: SCRIPTS,
    views: [MANUSCRIPT_VIEW],
    load: () => import('../features/script/SceneNavigator').then((m) => m.SceneNavigator),
  },
  {
    id: 'studio',
    types: SCRIPTS,
    views: [STUDIO_VIEW],
    load: () => import('../features/studio/StudioScenes').then((m) => m.StudioScenes),
  },
  {
    id: 'chapters',
    types: NOVELS,
    views: [MANUSCRIPT_VIEW],
    load: () => import('../features/novel/Chapters').then((m) => m.Chapters),
  },
  { id: 'entities', views: [BIBLE_VIEW], load: () => import('../features/bible/EntityList').then((m) => m.EntityList) },
  {
    id: 'versions',
    views: [HISTORY_VIEW],
    load: () => import('../features/history/VersionList').then((m) => m.VersionList),
  },
]
