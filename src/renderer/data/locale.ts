import { type Locale, matchLocale } from '@core/i18n/locale'
import type { Message, MessageValues } from '@core/i18n/message'
import { translate } from '@core/i18n/translate'
import { useCallback } from 'react'
import { Store, useStore } from './store'

export type Translate = (message: Message, values?: MessageValues) => string

/** The interface language. */
export const localeStore = new Store<Locale>(matchLocale(navigator.languages))

export function useLocale(): Locale {
  return useStore(localeStore)
}

export function useTranslate(): Translate {
  const locale = useLocale()
  return useCallback((message, values) => translate(locale, message, values), [locale])
}
