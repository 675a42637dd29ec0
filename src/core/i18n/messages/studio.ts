import type { Catalogue } from '../message'
import { generationKindNames } from './generation-names'

export const studioMessages = {
  studio: { en: 'Studio', fr: 'Studio', es: 'Estudio', ko: '스튜디오', zh: '工作室' },
  storyboard: { en: 'Storyboard', fr: 'Storyboard', es: 'Storyboard', ko: '스토리보드', zh: '分镜' },
  tableRead: generationKindNames.table_read,
  gallery: { en: 'Gallery', fr: 'Galerie', es: 'Galería', ko: '갤러리', zh: '图库' },
  cinema: { en: 'Cinema', fr: 'Cinéma', es: 'Cine', ko: '시네마', zh: '分镜剧本' },
  cinemaNote: {
    en: 'A screenplay told in shots',
    fr: 'Un scénario découpé en plans',
    es: 'Un guion contado en planos',
    ko: '숏으로 풀어 가는 시나리오',
    zh: '用镜头讲故事',
  },
  addShot: { en: 'Add shot', fr: 'Ajouter un plan', es: 'Añadir plano', ko: '숏 추가', zh: '添加镜头' },
  playAnimatic: {
    en: 'Play animatic',
    fr: 'Lire l’animatique',
    es: 'Reproducir animática',
    ko: '애니매틱 재생',
    zh: '播放动态分镜',
  },
  exportStoryboard: {
    en: 'Export storyboard as PDF…',
    fr: 'Exporter le storyboard en PDF…',
    es: 'Exportar storyboard a PDF…',
    ko: '스토리보드를 PDF로 내보내기…',
    zh: '将分镜导出为 PDF…',
  },
} satisfies Catalogue
