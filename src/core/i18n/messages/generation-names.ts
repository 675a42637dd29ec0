import type { Catalogue } from '../message'

/** Names that stand on their own, as in a question or the ledger. */
export const generationKindNames = {
  character_portrait: { en: 'Portrait', fr: 'Portrait', es: 'Retrato', ko: '인물 이미지', zh: '人物肖像' },
  location_image: {
    en: 'Location picture',
    fr: 'Image de décor',
    es: 'Imagen de localización',
    ko: '장소 이미지',
    zh: '地点图',
  },
  prop_image: { en: 'Prop picture', fr: 'Image d’accessoire', es: 'Imagen de atrezo', ko: '소품 이미지', zh: '道具图' },
  storyboard_frame: {
    en: 'Storyboard frame',
    fr: 'Vignette de storyboard',
    es: 'Viñeta de storyboard',
    ko: '스토리보드 컷',
    zh: '分镜画面',
  },
  video_shot: { en: 'Video shot', fr: 'Plan vidéo', es: 'Plano de vídeo', ko: '영상 숏', zh: '视频镜头' },
  table_read: { en: 'Table read', fr: 'Lecture à la table', es: 'Lectura de guion', ko: '대본 리딩', zh: '剧本围读' },
} satisfies Catalogue
