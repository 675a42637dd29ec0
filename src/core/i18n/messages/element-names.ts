import type { Catalogue } from '../message'

export const elementNames = {
  scene_heading: {
    en: 'Scene heading',
    fr: 'Intitulé de scène',
    es: 'Encabezado de escena',
    ko: '씬 제목',
    zh: '场景标题',
  },
  action: { en: 'Action', fr: 'Action', es: 'Acción', ko: '지문', zh: '动作' },
  character: { en: 'Character', fr: 'Personnage', es: 'Personaje', ko: '인물', zh: '人物' },
  parenthetical: { en: 'Parenthetical', fr: 'Didascalie', es: 'Acotación', ko: '괄호 지문', zh: '括号提示' },
  dialogue: { en: 'Dialogue', fr: 'Dialogue', es: 'Diálogo', ko: '대사', zh: '对白' },
  transition: { en: 'Transition', fr: 'Transition', es: 'Transición', ko: '장면 전환', zh: '转场' },
  shot: { en: 'Shot', fr: 'Plan', es: 'Plano', ko: '숏', zh: '镜头' },
  general: { en: 'General', fr: 'Texte libre', es: 'Texto general', ko: '일반', zh: '常规文本' },
  centered: { en: 'Centred', fr: 'Texte centré', es: 'Texto centrado', ko: '가운데 정렬', zh: '居中文本' },
  lyrics: { en: 'Lyrics', fr: 'Paroles', es: 'Letra de canción', ko: '가사', zh: '歌词' },
  cast_list: { en: 'Cast list', fr: 'Distribution', es: 'Reparto', ko: '등장인물 목록', zh: '出场人物' },
  act_start: { en: 'New act', fr: 'Début d’acte', es: 'Inicio de acto', ko: '막 시작', zh: '幕开始' },
  act_end: { en: 'End of act', fr: 'Fin d’acte', es: 'Fin de acto', ko: '막 끝', zh: '幕结束' },
  page_break: { en: 'Page break', fr: 'Saut de page', es: 'Salto de página', ko: '페이지 나누기', zh: '分页符' },
  section: { en: 'Section', fr: 'Section', es: 'Sección', ko: '섹션', zh: '分节' },
  synopsis: { en: 'Synopsis', fr: 'Synopsis', es: 'Sinopsis', ko: '시놉시스', zh: '梗概' },
} satisfies Catalogue
