import { SaveFailure } from '../features/library/SaveFailure'
import { LibraryDialogs } from '../features/library/LibraryDialogs'
import { atLaunch } from './Slot'
import { SCRIPTS, type Slotted } from './slots'

/**
 * Mounted above the view while a project is open: editor plug-ins, command handlers with their dialogs, a find bar.
 * Most draw nothing. They start afresh in each episode or chapter.
 */
export const WORKSPACE_EXTRAS: Slotted[] = [
  { id: 'place', load: () => import('../features/editor-context/PlaceReporter').then((m) => m.PlaceReporter) },
  { id: 'project', load: () => import('../features/library/ProjectCommands').then((m) => m.ProjectCommands) },
  { id: 'sharing', load: () => import('../features/sharing/SharingNotices').then((m) => m.SharingNotices) },
  { id: 'ai', load: () => import('../features/ai/ProposalWatcher').then((m) => m.ProposalWatcher) },
  { id: 'recovered', load: () => import('../features/recovered/RecoveredText').then((m) => m.RecoveredText) },
  { id: 'spelling', load: () => import('../features/spelling/Spelling').then((m) => m.Spelling) },
  { id: 'studio', load: () => import('../features/studio/StudioCommands').then((m) => m.StudioCommands) },
  {
    id: 'production',
    types: SCRIPTS,
    load: () => import('../features/production/ProductionCommands').then((m) => m.ProductionCommands),
  },
  { id: 'comments', load: () => import('../features/comments/CommentLayer').then((m) => m.CommentLayer) },
  { id: 'find', load: () => import('../features/search/Finder').then((m) => m.Finder) },
  { id: 'pages', types: SCRIPTS, load: () => import('../features/pages/Pages').then((m) => m.Pages) },
  { id: 'history', load: () => import('../features/history/HistoryCommands').then((m) => m.HistoryCommands) },
]

/** Mounted under the top bar for the life of the window. */
export const APP_EXTRAS: Slotted<object>[] = [
  { id: 'consent', load: () => import('../features/connections/ConsentWatcher').then((m) => m.ConsentWatcher) },
  { id: 'save-failure', load: atLaunch(SaveFailure) },
  { id: 'library', load: atLaunch(LibraryDialogs) },
  { id: 'busy-app', load: () => import('../features/connections/BusyAppNotice').then((m) => m.BusyAppNotice) },
  { id: 'repair', load: () => import('../features/backups/RepairNotice').then((m) => m.RepairNotice) },
]
