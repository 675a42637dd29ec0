import type { Catalogue } from '../message'

export const editRefusals = {
  expired: {
    en: 'This proposal has expired. Ask the app for a new one.',
    fr: 'Cette proposition a expiré. Demandez-en une nouvelle à l’application.',
    es: 'Esta propuesta ha caducado. Pide otra a la aplicación.',
    ko: '만료된 제안입니다. 앱에 새 제안을 요청하세요.',
    zh: '此建议已过期。请让应用重新提出。',
  },
  textChanged: {
    en: 'The text has changed since this was proposed. Ask the app to look again.',
    fr: 'Le texte a changé depuis cette proposition. Demandez à l’application de le relire.',
    es: 'El texto ha cambiado desde esta propuesta. Pide a la aplicación que vuelva a leerlo.',
    ko: '제안 이후 본문이 바뀌었습니다. 앱에 다시 읽어 달라고 요청하세요.',
    zh: '提出建议后文本已有改动。请让应用重新阅读。',
  },
  undoConflict: {
    en: 'Undoing this would erase what was written there since. The earlier text is in the version history.',
    fr: 'Annuler effacerait ce qui y a été écrit depuis. Le texte d’avant se trouve dans l’historique des versions.',
    es: 'Deshacerlo borraría lo que se ha escrito ahí desde entonces. El texto anterior está en el historial de versiones.',
    ko: '되돌리면 그 뒤에 쓴 내용이 지워집니다. 이전 본문은 버전 기록에 있습니다.',
    zh: '撤销会抹掉此后在那里写下的内容。之前的文本保存在版本历史中。',
  },
} satisfies Catalogue
