import type { Catalogue } from '../message'

export const menuNames = {
  file: { en: 'File', fr: 'Fichier', es: 'Archivo', ko: '파일', zh: '文件' },
  edit: { en: 'Edit', fr: 'Édition', es: 'Edición', ko: '편집', zh: '编辑' },
  format: { en: 'Format', fr: 'Format', es: 'Formato', ko: '서식', zh: '格式' },
  view: { en: 'View', fr: 'Affichage', es: 'Ver', ko: '보기', zh: '视图' },
  go: { en: 'Go', fr: 'Aller', es: 'Ir', ko: '이동', zh: '前往' },
  production: { en: 'Production', fr: 'Production', es: 'Producción', ko: '프로덕션', zh: '制作' },
  tools: { en: 'Tools', fr: 'Outils', es: 'Herramientas', ko: '도구', zh: '工具' },
  help: { en: 'Help', fr: 'Aide', es: 'Ayuda', ko: '도움말', zh: '帮助' },
} satisfies Catalogue
