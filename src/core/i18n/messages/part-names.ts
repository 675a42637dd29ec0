import type { Catalogue } from '../message'

export const partMessages = {
  episode: {
    en: 'Episode {number}',
    fr: 'Épisode {number}',
    es: 'Episodio {number}',
    ko: '{number}화',
    zh: '第{number}集',
  },
  chapter: {
    en: 'Chapter {number}',
    fr: 'Chapitre {number}',
    es: 'Capítulo {number}',
    ko: '제{number}장',
    zh: '第{number}章',
  },
  frontMatter: { en: 'Front matter', fr: 'Pages liminaires', es: 'Preliminares', ko: '앞부분', zh: '卷首' },
  episodes: { en: 'Episodes', fr: 'Épisodes', es: 'Episodios', ko: '에피소드', zh: '分集' },
  chapters: { en: 'Chapters', fr: 'Chapitres', es: 'Capítulos', ko: '장', zh: '章节' },
  removed: {
    en: '“{name}” was removed.',
    fr: '« {name} » a été retiré.',
    es: 'Se ha quitado «{name}».',
    ko: '제거했습니다: {name}',
    zh: '已移除“{name}”。',
  },
  goTo: { en: 'Go to “{name}”', fr: 'Aller à « {name} »', es: 'Ir a «{name}»', ko: '이동: {name}', zh: '前往“{name}”' },
  moveUp: { en: 'Move up', fr: 'Monter', es: 'Subir', ko: '위로 이동', zh: '上移' },
  moveDown: { en: 'Move down', fr: 'Descendre', es: 'Bajar', ko: '아래로 이동', zh: '下移' },
} satisfies Catalogue
