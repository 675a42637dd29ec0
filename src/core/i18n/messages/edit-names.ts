import type { Catalogue } from '../message'
import { structureMessages } from './structure'

export const editNames = {
  rewrite_line: { en: 'Rewrite', fr: 'Réécriture', es: 'Reescritura', ko: '고쳐 쓰기', zh: '改写' },
  replace: { en: 'Replace', fr: 'Remplacement', es: 'Reemplazo', ko: '바꾸기', zh: '替换' },
  replace_all: {
    en: 'Replace everywhere',
    fr: 'Remplacement partout',
    es: 'Reemplazo global',
    ko: '모두 바꾸기',
    zh: '全部替换',
  },
  insert: { en: 'Insert', fr: 'Insertion', es: 'Inserción', ko: '삽입', zh: '插入' },
  append: { en: 'Add at the end', fr: 'Ajout à la fin', es: 'Añadido al final', ko: '끝에 추가', zh: '追加到末尾' },
  delete_blocks: { en: 'Cut', fr: 'Coupe', es: 'Corte', ko: '삭제', zh: '删除' },
  set_block_type: {
    en: 'Change element',
    fr: 'Changement d’élément',
    es: 'Cambio de elemento',
    ko: '요소 바꾸기',
    zh: '更改元素',
  },
  move_scene: { en: 'Move scene', fr: 'Déplacement de scène', es: 'Traslado de escena', ko: '씬 이동', zh: '移动场景' },
  omit_scene: { en: 'Omit scene', fr: 'Suppression de scène', es: 'Omisión de escena', ko: '씬 생략', zh: '删去场景' },
  add_beat: structureMessages.newBeat,
} satisfies Catalogue
