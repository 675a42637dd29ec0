import type { Slotted } from './slots'

/** The Settings page, from top to bottom. Each is a `Section`. */
export const SETTINGS_SECTIONS: Slotted<object>[] = [
  { id: 'general', load: () => import('../features/settings/GeneralSettings').then((m) => m.GeneralSettings) },
  { id: 'spelling', load: () => import('../features/spelling/SpellingSettings').then((m) => m.SpellingSettings) },
  { id: 'shortcuts', load: () => import('../features/settings/Shortcuts').then((m) => m.Shortcuts) },
]
