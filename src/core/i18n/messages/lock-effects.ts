import type { Catalogue } from '../message'

/** What a proposed edit does to a locked script, by the preview's field. */
export const lockEffects = {
  new_pages: {
    en: 'Makes page {labels}',
    fr: 'Crée la page {labels}',
    es: 'Crea la página {labels}',
    ko: '{labels}페이지가 생깁니다',
    zh: '将产生第 {labels} 页',
  },
  new_scenes: {
    en: 'Adds scene {labels}',
    fr: 'Ajoute la scène {labels}',
    es: 'Añade la escena {labels}',
    ko: '{labels}번 씬이 추가됩니다',
    zh: '将新增第 {labels} 场',
  },
  omitted_scenes: {
    en: 'Leaves scene {labels} OMITTED',
    fr: 'Laisse la scène {labels} en OMITTED',
    es: 'Deja la escena {labels} como OMITTED',
    ko: '{labels}번 씬이 OMITTED로 남습니다',
    zh: '第 {labels} 场将标为 OMITTED',
  },
} satisfies Catalogue
