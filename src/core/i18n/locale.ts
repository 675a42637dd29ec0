export const LOCALES = ['en', 'fr', 'es', 'ko', 'zh'] as const
export type Locale = (typeof LOCALES)[number]

/** Each language under its own name, as a language picker shows it. */
export const LOCALE_NAMES: Record<Locale, string> = {
  en: 'English',
  fr: 'Français',
  es: 'Español',
  ko: '한국어',
  zh: '简体中文',
}

/** The first of the system's languages that we speak, else English. */
export function matchLocale(preferred: readonly string[]): Locale {
  for (const tag of preferred) {
    const locale = LOCALES.find((candidate) => candidate === tag.toLowerCase().split(/[-_]/)[0])
    if (locale) return locale
  }
  return 'en'
}
