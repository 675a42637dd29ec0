import type { InputOf, OutputOf } from '@core/protocol/operations'
import { localeStore } from './locale'
import { call } from './operations'
import { Store, useStore } from './store'

type Preferences = OutputOf<'get_preferences'>

// Filled before anything renders.
const preferencesStore = new Store<Preferences | undefined>(undefined)

export function usePreferences(): Preferences {
  return useStore(preferencesStore)!
}

export function getPreferences(): Preferences {
  return preferencesStore.get()!
}

export function setPreferences(changes: InputOf<'set_preferences'>): Promise<unknown> {
  preferencesStore.set({ ...preferencesStore.get()!, ...changes })
  return call('set_preferences', changes).finally(loadPreferences)
}

export async function loadPreferences(): Promise<void> {
  const preferences = await call('get_preferences', {})
  document.documentElement.lang = preferences.locale === 'zh' ? 'zh-Hans' : preferences.locale
  localeStore.set(preferences.locale)
  preferencesStore.set(preferences)
}
