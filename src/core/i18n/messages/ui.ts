import type { Catalogue } from '../message'

export const uiMessages = {
  copy: { en: 'Copy', fr: 'Copier', es: 'Copiar', ko: '복사', zh: '复制' },
  copied: { en: 'Copied', fr: 'Copié', es: 'Copiado', ko: '복사됨', zh: '已复制' },
  close: { en: 'Close', fr: 'Fermer', es: 'Cerrar', ko: '닫기', zh: '关闭' },
  cancel: { en: 'Cancel', fr: 'Annuler', es: 'Cancelar', ko: '취소', zh: '取消' },
  undo: { en: 'Undo', fr: 'Annuler', es: 'Deshacer', ko: '실행 취소', zh: '撤销' },
  rename: { en: 'Rename', fr: 'Renommer', es: 'Cambiar nombre', ko: '이름 바꾸기', zh: '重命名' },
  retry: { en: 'Try again', fr: 'Réessayer', es: 'Reintentar', ko: '다시 시도', zh: '重试' },
  actionsFor: {
    en: 'Actions for {name}',
    fr: 'Actions pour {name}',
    es: 'Acciones para {name}',
    ko: '{name} 작업',
    zh: '{name}的操作',
  },
  edit: {
    en: '{label}: {value}. Edit',
    fr: '{label} : {value}. Modifier',
    es: '{label}: {value}. Editar',
    ko: '{label}: {value}. 편집',
    zh: '{label}：{value}。编辑',
  },
  notifications: { en: 'Notifications', fr: 'Notifications', es: 'Notificaciones', ko: '알림', zh: '通知' },
  justNow: { en: 'just now', fr: 'à l’instant', es: 'ahora mismo', ko: '방금', zh: '刚刚' },
} satisfies Catalogue
