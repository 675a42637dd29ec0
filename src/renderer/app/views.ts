import { commandMessages } from '@core/i18n/messages/commands'
import { frameMessages } from '@core/i18n/messages/frame'
import { reportMessages } from '@core/i18n/messages/reports'
import { ChartColumn, FileText } from 'lucide-react'
import { MANUSCRIPT_VIEW } from '../data/navigation'
import { NOVELS, SCRIPTS, type Screen } from './slots'

/** What the middle pane can show. A type's first is its default, and its editor has the id MANUSCRIPT_VIEW. */
export const PROJECT_VIEWS: Screen[] = [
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
  {
    id: 'reports',
    label: reportMessages.reports,
    icon: ChartColumn,
    command: 'go.reports',
    types: SCRIPTS,
    load: () => import('../features/reports/Reports').then((m) => m.Reports),
  },
]
