import type { Catalogue } from '../message'
import { bibleMessages } from './bible'
import { novelMessages } from './novel'
import { structureMessages } from './structure'

export const projectEditNames = {
  add_chapter: novelMessages.newChapter,
  rename_chapter: novelMessages.chapterTitle,
  move_chapter: {
    en: 'Move chapter',
    fr: 'Déplacement de chapitre',
    es: 'Traslado de capítulo',
    ko: '장 이동',
    zh: '移动章节',
  },
  add_entity: { en: 'New entry', fr: 'Nouvelle fiche', es: 'Nueva ficha', ko: '새 항목', zh: '新条目' },
  add_relation: { en: 'New relation', fr: 'Nouvelle relation', es: 'Nueva relación', ko: '새 관계', zh: '新关系' },
  update_beat: { en: 'Beat', fr: 'Temps fort', es: 'Beat', ko: '비트', zh: '节拍' },
  set_outline: structureMessages.outline,
  set_description: {
    en: 'Project description',
    fr: 'Description du projet',
    es: 'Descripción del proyecto',
    ko: '프로젝트 설명',
    zh: '项目简介',
  },
  rename_character: {
    en: 'Rename everywhere',
    fr: 'Renommage partout',
    es: 'Cambio de nombre global',
    ko: '모든 곳에서 이름 바꾸기',
    zh: '全局重命名',
  },
  update_entity: bibleMessages.storyBible,
} satisfies Catalogue

export const projectEditMessages = {
  goesAfter: {
    en: '{number, plural, =0 {Goes first.} other {Goes after chapter #.}}',
    fr: '{number, plural, =0 {Se place en premier.} other {Se place après le chapitre #.}}',
    es: '{number, plural, =0 {Va al principio.} other {Va después del capítulo #.}}',
    ko: '{number, plural, =0 {맨 앞에 놓입니다.} other {제#장 뒤에 놓입니다.}}',
    zh: '{number, plural, =0 {放在最前面。} other {放在第#章之后。}}',
  },
} satisfies Catalogue
