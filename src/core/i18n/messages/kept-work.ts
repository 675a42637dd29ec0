import type { Catalogue } from '../message'

/** The names of what sync keeps so that no word is lost. */
export const keptWorkMessages = {
  ourSide: {
    en: 'As {name} wrote it offline',
    fr: 'Tel qu’écrit hors ligne par {name}',
    es: 'Como lo escribió {name} sin conexión',
    ko: '{name} 님이 오프라인에서 쓴 원고',
    zh: '{name} 离线时写的稿件',
  },
  theirSide: {
    en: 'As the server had it',
    fr: 'Tel qu’il était sur le serveur',
    es: 'Como estaba en el servidor',
    ko: '서버에 있던 원고',
    zh: '服务器上的稿件',
  },
  copyTitle: {
    en: '{title} (my changes)',
    fr: '{title} (mes modifications)',
    es: '{title} (mis cambios)',
    ko: '{title} (내 변경 사항)',
    zh: '{title}（我的修改）',
  },
} satisfies Catalogue
