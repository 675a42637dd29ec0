import type { Catalogue } from '../message'

export const exportLossMessages = {
  leftOut: {
    en: 'This format leaves out {list}. Final Draft (FDX) does not.',
    fr: 'Ce format ne conserve pas {list}. Final Draft (FDX) les conserve.',
    es: 'Este formato no conserva {list}. Final Draft (FDX) sí.',
    ko: '이 형식에서 빠지는 항목: {list}. Final Draft(FDX)에는 유지됩니다.',
    zh: '此格式不保留{list}。Final Draft（FDX）可以保留。',
  },
  revisions: {
    en: 'revision marks',
    fr: 'les marques de révision',
    es: 'las marcas de revisión',
    ko: '수정 표시',
    zh: '修订标记',
  },
  pageLocks: {
    en: 'page locks',
    fr: 'le verrouillage des pages',
    es: 'el bloqueo de páginas',
    ko: '페이지 잠금',
    zh: '页面锁定',
  },
  sceneLocks: {
    en: 'the lock on scene numbers',
    fr: 'le verrouillage des numéros de scène',
    es: 'el bloqueo de los números de escena',
    ko: '씬 번호 잠금',
    zh: '场号锁定',
  },
  omitted: {
    en: 'the text of omitted scenes',
    fr: 'le texte des scènes supprimées',
    es: 'el texto de las escenas omitidas',
    ko: '생략된 씬의 내용',
    zh: '已删场景的文字',
  },
  strike: { en: 'strikethrough', fr: 'le barré', es: 'el tachado', ko: '취소선', zh: '删除线' },
  emphasis: { en: 'emphasis', fr: 'la mise en valeur', es: 'el énfasis', ko: '강조', zh: '强调格式' },
  notes: { en: 'notes', fr: 'les notes', es: 'las notas', ko: '메모', zh: '备注' },
} satisfies Catalogue
