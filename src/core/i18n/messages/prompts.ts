import type { Catalogue } from '../message'

/** The titles under which AI apps offer Scenaloom's prompts to the writer. */
export const promptMessages = {
  script_doctor: {
    en: 'Script doctor',
    fr: 'Diagnostic du scénario',
    es: 'Diagnóstico del guion',
    ko: '시나리오 진단',
    zh: '剧本诊断',
  },
  beat_structure_notes: {
    en: 'Notes on beats and structure',
    fr: 'Notes sur les temps forts et la structure',
    es: 'Notas sobre los beats y la estructura',
    ko: '비트와 구조 노트',
    zh: '节拍与结构意见',
  },
  revise_scene: {
    en: 'Revise a scene',
    fr: 'Retravailler une scène',
    es: 'Reescribir una escena',
    ko: '씬 고쳐 쓰기',
    zh: '修改一场戏',
  },
  table_read_notes: {
    en: 'Table read notes',
    fr: 'Notes de lecture à la table',
    es: 'Notas de la lectura de guion',
    ko: '대본 리딩 노트',
    zh: '剧本围读意见',
  },
  logline_and_synopsis: {
    en: 'Logline and synopsis',
    fr: 'Pitch et synopsis',
    es: 'Logline y sinopsis',
    ko: '로그라인과 시놉시스',
    zh: '一句话故事与梗概',
  },
} satisfies Catalogue
