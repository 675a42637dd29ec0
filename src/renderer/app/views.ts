import { commandMessages } from '@core/i18n/messages/commands'
import { bibleMessages } from '@core/i18n/messages/bible'
import { frameMessages } from '@core/i18n/messages/frame'
import { historyNames } from '@core/i18n/messages/history-names'
import { reportMessages } from '@core/i18n/messages/reports'
import { structureMessages } from '@core/i18n/messages/structure'
import { studioMessages } from '@core/i18n/messages/studio'
import { ChartColumn, Clapperboard, FileText, History, LayoutGrid, ListOrdered, Users } from 'lucide-react'
import { HISTORY_VIEW } from '../data/history'
import { MANUSCRIPT_VIEW } from '../data/navigation'
import { BIBLE_VIEW, BOARD_VIEW, OUTLINE_VIEW } from '../data/story-places'
import { STUDIO_VIEW } from '../data/studio-place'
import { NOVELS, SCRIPTS, type ProjectView, type Screen } from './slots'
import { loadBible, loadBoard, loadOutline } from './story-views'

const STUDIO: Screen = {
  id: STUDIO_VIEW,
  label: studioMessages.studio,
  icon: Clapperboard,
  load: () => import('../features/studio/StudioView').then((m) => m.StudioView),
}

/** What the middle pane can show. A type's first is its default, and its editor has the id MANUSCRIPT_VIEW. */
export const PROJECT_VIEWS: ProjectView[] = [
  { ...STUDIO, types: ['cinema'] },
  {
    id: MANUSCRIPT_VIEW,
    label: frameMessages.script,
    icon: FileText,
    command: 'go.manuscript',
    types: SCRIPTS,
    load: () => import('../features/script/ScriptView').then((m) => m.ScriptView),
  },
  {
    id: MANUSCRIPT_VIEW,
    label: commandMessages.manuscript,
    icon: FileText,
    command: 'go.manuscript',
    types: NOVELS,
    load: () => import('../features/novel/ChapterView').then((m) => m.ChapterView),
  },
  { id: BOARD_VIEW, label: structureMessages.board, icon: LayoutGrid, command: 'go.board', load: loadBoard },
  { id: OUTLINE_VIEW, label: structureMessages.outline, icon: ListOrdered, command: 'go.outline', load: loadOutline },
  { id: BIBLE_VIEW, label: bibleMessages.bible, icon: Users, command: 'go.bible', load: loadBible },
  { ...STUDIO, types: ['screenplay', 'novel'] },
  {
    id: 'reports',
    label: reportMessages.reports,
    icon: ChartColumn,
    minor: true,
    command: 'go.reports',
    types: SCRIPTS,
    load: () => import('../features/reports/Reports').then((m) => m.Reports),
  },
  {
    id: HISTORY_VIEW,
    label: historyNames.history,
    icon: History,
    minor: true,
    command: 'go.history',
    load: () => import('./HistoryScreen').then((m) => m.HistoryScreen),
  },
]
