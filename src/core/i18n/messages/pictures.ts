import type { Catalogue } from '../message'

export const pictureMessages = {
  notAPicture: {
    en: 'This is not a picture that Scenaloom can show. Use PNG, JPEG, WebP, GIF or AVIF.',
    fr: 'Scenaloom ne peut pas afficher cette image. Utilisez un fichier PNG, JPEG, WebP, GIF ou AVIF.',
    es: 'Scenaloom no puede mostrar esta imagen. Usa PNG, JPEG, WebP, GIF o AVIF.',
    ko: 'Scenaloom에서 표시할 수 없는 이미지입니다. PNG, JPEG, WebP, GIF 또는 AVIF 파일을 사용하세요.',
    zh: 'Scenaloom 无法显示此图片。请使用 PNG、JPEG、WebP、GIF 或 AVIF 格式。',
  },
} satisfies Catalogue
