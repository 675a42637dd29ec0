import type { Catalogue } from '../message'

export const newerDataMessages = {
  refusal: {
    en: 'A newer version of Scenaloom saved this. Update Scenaloom to open it; nothing was changed.',
    fr: 'Une version plus récente de Scenaloom a enregistré ces données. Mettez Scenaloom à jour pour les ouvrir ; rien n’a été modifié.',
    es: 'Una versión más reciente de Scenaloom guardó estos datos. Actualiza Scenaloom para abrirlos; no se ha cambiado nada.',
    ko: '더 새로운 버전의 Scenaloom에서 저장한 데이터입니다. 열려면 Scenaloom을 업데이트하세요. 변경된 내용은 없습니다.',
    zh: '这些数据由更新版本的 Scenaloom 保存。请更新 Scenaloom 后再打开；内容未作任何改动。',
  },
} satisfies Catalogue
