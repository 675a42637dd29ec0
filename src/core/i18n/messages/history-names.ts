import type { Catalogue } from '../message'

/** What menus and other screens call these, apart from the rest so that every launch loads only this much. */
export const historyNames = {
  history: { en: 'History', fr: 'Historique', es: 'Historial', ko: '기록', zh: '历史记录' },
  nameVersion: {
    en: 'Name this version…',
    fr: 'Nommer cette version…',
    es: 'Poner nombre a esta versión…',
    ko: '이 버전에 이름 붙이기…',
    zh: '命名此版本…',
  },
  showVersion: { en: 'Show the version', fr: 'Voir la version', es: 'Ver la versión', ko: '버전 보기', zh: '查看版本' },
  backups: { en: 'Backups', fr: 'Sauvegardes', es: 'Copias de seguridad', ko: '백업', zh: '备份' },
  exportProject: {
    en: 'Export project file…',
    fr: 'Exporter le fichier de projet…',
    es: 'Exportar archivo de proyecto…',
    ko: '프로젝트 파일 내보내기…',
    zh: '导出项目文件…',
  },
} satisfies Catalogue
