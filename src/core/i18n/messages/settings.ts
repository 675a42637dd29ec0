import type { Catalogue } from '../message'

export const settingsMessages = {
  general: { en: 'General', fr: 'Général', es: 'General', ko: '일반', zh: '通用' },
  themeNote: {
    en: 'Light, dark, or whichever your system uses.',
    fr: 'Clair, sombre ou selon votre système.',
    es: 'Claro, oscuro o el que use tu sistema.',
    ko: '라이트, 다크 또는 시스템 설정을 따릅니다.',
    zh: '浅色、深色或跟随系统。',
  },
  language: { en: 'Language', fr: 'Langue', es: 'Idioma', ko: '언어', zh: '语言' },
  languageNote: {
    en: 'For menus and messages. Your writing can be in any language.',
    fr: 'Pour les menus et les messages. Vous pouvez écrire dans n’importe quelle langue.',
    es: 'Para menús y mensajes. Puedes escribir en cualquier idioma.',
    ko: '메뉴와 메시지에 적용됩니다. 글은 어떤 언어로든 쓸 수 있습니다.',
    zh: '用于菜单和提示。你可以用任何语言写作。',
  },
  shortcuts: {
    en: 'Keyboard shortcuts',
    fr: 'Raccourcis clavier',
    es: 'Atajos de teclado',
    ko: '키보드 단축키',
    zh: '键盘快捷键',
  },
} satisfies Catalogue
