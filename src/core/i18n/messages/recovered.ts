import type { Catalogue } from '../message'

export const recoveredMessages = {
  title: { en: 'Recovered text', fr: 'Texte récupéré', es: 'Texto recuperado', ko: '복구된 텍스트', zh: '找回的文字' },
  explanation: {
    en: 'These words were written into a line just as it was moved, joined or deleted.',
    fr: 'Ces mots ont été écrits dans une ligne au moment où elle était déplacée, fusionnée ou supprimée.',
    es: 'Estas palabras se escribieron en una línea justo cuando se movía, se unía o se eliminaba.',
    ko: '줄이 옮겨지거나 합쳐지거나 삭제되는 동안 그 줄에 입력된 내용입니다.',
    zh: '这些文字写入时，所在的行恰好被移动、合并或删除了。',
  },
  putBack: { en: 'Put back', fr: 'Remettre', es: 'Restituir', ko: '되돌려 놓기', zh: '放回原处' },
  dismiss: { en: 'Dismiss', fr: 'Écarter', es: 'Descartar', ko: '무시', zh: '忽略' },
  dismissed: {
    en: 'Recovered text dismissed.',
    fr: 'Texte récupéré écarté.',
    es: 'Texto recuperado descartado.',
    ko: '복구된 텍스트를 무시했습니다.',
    zh: '已忽略找回的文字。',
  },
  alreadySettled: {
    en: 'Those words were already put back or dismissed.',
    fr: 'Ces mots ont déjà été remis ou écartés.',
    es: 'Esas palabras ya se restituyeron o se descartaron.',
    ko: '이미 되돌려 놓았거나 무시한 내용입니다.',
    zh: '这些文字已放回或已忽略。',
  },
} satisfies Catalogue
