import type { Catalogue } from '../message'

/** What the first screen needs, apart from the page’s own words. */
export const creditNames = {
  credits: { en: 'Credits', fr: 'Crédits', es: 'Créditos', ko: '크레딧', zh: '点数' },
} satisfies Catalogue
