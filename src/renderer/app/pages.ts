import { accountMessages } from '@core/i18n/messages/account'
import { commandMessages } from '@core/i18n/messages/commands'
import { creditNames } from '@core/i18n/messages/credit-names'
import { historyNames } from '@core/i18n/messages/history-names'
import { Archive, Coins, Library, Plug, Settings, Trash2, UserRound } from 'lucide-react'
import { LibraryPage } from '../features/library/LibraryPage'
import { atLaunch } from './Slot'
import type { Screen } from './slots'

/** The screens outside a project, as the sidebar lists them. Those with `foot` stand at its bottom. */
export const APP_PAGES: (Screen<object> & { foot?: true })[] = [
  { id: 'library', label: commandMessages.library, icon: Library, command: 'go.library', load: atLaunch(LibraryPage) },
  {
    id: 'trash',
    label: commandMessages.trash,
    icon: Trash2,
    command: 'go.trash',
    load: () => import('../features/library/TrashPage').then((m) => m.TrashPage),
  },
  {
    id: 'backups',
    label: historyNames.backups,
    icon: Archive,
    command: 'go.backups',
    load: () => import('../features/backups/BackupsPage').then((m) => m.BackupsPage),
  },
  {
    id: 'connections',
    label: commandMessages.connectedApps,
    icon: Plug,
    command: 'ai.connections',
    foot: true,
    load: () => import('../features/connections/ConnectionsPage').then((m) => m.ConnectionsPage),
  },
  {
    id: 'credits',
    label: creditNames.credits,
    icon: Coins,
    command: 'credits.open',
    foot: true,
    load: () => import('../features/credits/CreditsPage').then((m) => m.CreditsPage),
  },
  {
    id: 'account',
    label: accountMessages.account,
    icon: UserRound,
    command: 'go.account',
    foot: true,
    load: () => import('../features/sharing/AccountPage').then((m) => m.AccountPage),
  },
  {
    id: 'settings',
    label: commandMessages.settings,
    icon: Settings,
    command: 'app.settings',
    foot: true,
    load: () => import('./SettingsPage').then((m) => m.SettingsPage),
  },
]
