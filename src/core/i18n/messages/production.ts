import type { Catalogue } from '../message'

export const productionMessages = {
  lockedDraft: { en: 'Locked draft', fr: 'Version verrouillée', es: 'Borrador bloqueado', ko: '잠근 원고', zh: '锁定稿' },
  nothingToIssue: { en: 'No revision is open. Start one first.', fr: 'Aucune révision n’est en cours. Commencez-en une.', es: 'No hay ninguna revisión abierta. Empieza una primero.', ko: '진행 중인 수정본이 없습니다. 먼저 시작하세요.', zh: '当前没有进行中的修订，请先开始一次修订。' },
  noPages: { en: 'That choice has no pages.', fr: 'Ce choix ne contient aucune page.', es: 'Esa selección no tiene páginas.', ko: '선택한 범위에 페이지가 없습니다.', zh: '所选内容没有页面。' },
  sides: { en: 'Sides', fr: 'Extraits', es: 'Separatas', ko: '발췌 대본', zh: '选场剧本' },
} satisfies Catalogue
