import type { Catalogue } from '../message'

export const paletteMessages = {
  placeholder: {
    en: 'Search commands, scenes and projects',
    fr: 'Rechercher une commande, une scène, un projet',
    es: 'Busca comandos, escenas y proyectos',
    ko: '명령, 씬, 프로젝트 검색',
    zh: '搜索命令、场景和项目',
  },
  otherScenes: {
    en: 'Scenes in other episodes',
    fr: 'Scènes des autres épisodes',
    es: 'Escenas de otros episodios',
    ko: '다른 에피소드의 씬',
    zh: '其他分集的场景',
  },
  projects: { en: 'Projects', fr: 'Projets', es: 'Proyectos', ko: '프로젝트', zh: '项目' },
  nothing: {
    en: 'Nothing matches that.',
    fr: 'Aucun résultat.',
    es: 'No hay resultados.',
    ko: '일치하는 항목이 없습니다.',
    zh: '没有匹配的结果。',
  },
  more: {
    en: '{label} ({shown, number} of {total, number})',
    fr: '{label} ({shown, number} sur {total, number})',
    es: '{label} ({shown, number} de {total, number})',
    ko: '{label} ({total, number}개 중 {shown, number}개)',
    zh: '{label}（{shown, number}/{total, number}）',
  },
} satisfies Catalogue
