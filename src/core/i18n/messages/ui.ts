import type { Catalogue } from '../message'

export const uiMessages = {
  copy: { en: 'Copy', fr: 'Copier', es: 'Copiar', ko: '복사', zh: '复制' },
  copied: { en: 'Copied', fr: 'Copié', es: 'Copiado', ko: '복사됨', zh: '已复制' },
  close: { en: 'Close', fr: 'Fermer', es: 'Cerrar', ko: '닫기', zh: '关闭' },
  cancel: { en: 'Cancel', fr: 'Annuler', es: 'Cancelar', ko: '취소', zh: '取消' },
  undo: { en: 'Undo', fr: 'Annuler', es: 'Deshacer', ko: '실행 취소', zh: '撤销' },
  save: { en: 'Save', fr: 'Enregistrer', es: 'Guardar', ko: '저장', zh: '保存' },
  done: { en: 'Done', fr: 'Terminé', es: 'Listo', ko: '완료', zh: '完成' },
  remove: { en: 'Remove', fr: 'Retirer', es: 'Quitar', ko: '제거', zh: '移除' },
  showMore: { en: 'Show more', fr: 'Afficher plus', es: 'Mostrar más', ko: '더 보기', zh: '显示更多' },
  name: { en: 'Name', fr: 'Nom', es: 'Nombre', ko: '이름', zh: '名称' },
  untitled: { en: 'Untitled', fr: 'Sans titre', es: 'Sin título', ko: '제목 없음', zh: '未命名' },
  today: { en: 'Today', fr: 'Aujourd’hui', es: 'Hoy', ko: '오늘', zh: '今天' },
  you: { en: 'You', fr: 'Vous', es: 'Tú', ko: '나', zh: '你' },
  rename: { en: 'Rename', fr: 'Renommer', es: 'Renombrar', ko: '이름 바꾸기', zh: '重命名' },
  retry: { en: 'Try again', fr: 'Réessayer', es: 'Reintentar', ko: '다시 시도', zh: '重试' },
  actionsFor: {
    en: 'Actions for {name}',
    fr: 'Actions pour {name}',
    es: 'Acciones para {name}',
    ko: '{name} 작업',
    zh: '{name}的操作',
  },
  notifications: { en: 'Notifications', fr: 'Notifications', es: 'Notificaciones', ko: '알림', zh: '通知' },
  justNow: { en: 'just now', fr: 'à l’instant', es: 'ahora mismo', ko: '방금', zh: '刚刚' },
} satisfies Catalogue
