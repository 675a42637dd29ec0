import { commentMessages } from '@core/i18n/messages/comments'
import { searchMessages } from '@core/i18n/messages/search'
import { frameMessages } from '@core/i18n/messages/frame'
import { aiMessages } from '@core/i18n/messages/ai'
import { menuNames } from '@core/i18n/messages/menu-names'
import { Info, Megaphone, MessageSquare, Sparkles, TextSearch } from 'lucide-react'
import { SCRIPTS, type Loader, type Screen } from './slots'

/** The right pane's tabs. A `badge`, such as a count, stands after the tab's icon. */
export const INSPECTOR_TABS: (Screen & { badge?: Loader })[] = [
  {
    id: 'ai',
    icon: Sparkles,
    label: aiMessages.tab,
    command: 'ai.panel',
    load: () => import('../features/ai/AiPanel').then((m) => m.AiPanel),
    badge: () => import('../features/ai/ProposalCount').then((m) => m.ProposalCount),
  },
  {
    id: 'comments',
    icon: MessageSquare,
    label: commentMessages.comments,
    command: 'comments.panel',
    load: () => import('../features/comments/CommentsPanel').then((m) => m.CommentsPanel),
    badge: () => import('../features/comments/CommentCount').then((m) => m.CommentCount),
  },
  {
    id: 'search',
    icon: TextSearch,
    label: searchMessages.tab,
    load: () => import('../features/search/SearchPanel').then((m) => m.SearchPanel),
  },
  {
    id: 'production',
    icon: Megaphone,
    label: menuNames.production,
    command: 'production.panel',
    types: SCRIPTS,
    load: () => import('../features/production/ProductionPanel').then((m) => m.ProductionPanel),
  },
  {
    id: 'details',
    icon: Info,
    label: frameMessages.details,
    command: 'project.details',
    load: () => import('../features/library/ProjectDetails').then((m) => m.ProjectDetails),
  },
]
