import type { Catalogue } from '../message'

export const entityNameMessages = {
  length: {
    en: 'A name has 1 to {most} characters.',
    fr: 'Un nom compte de 1 à {most} caractères.',
    es: 'Un nombre tiene entre 1 y {most} caracteres.',
    ko: '이름은 1~{most}자여야 합니다.',
    zh: '名称须为 1 至 {most} 个字符。',
  },
  brackets: {
    en: 'A character’s name cannot hold brackets.',
    fr: 'Le nom d’un personnage ne peut pas contenir de parenthèses.',
    es: 'El nombre de un personaje no puede llevar paréntesis.',
    ko: '인물 이름에는 괄호를 쓸 수 없습니다.',
    zh: '人物名称不能包含括号。',
  },
  taken: {
    en: '{name} already goes by that name.',
    fr: '{name} porte déjà ce nom.',
    es: '{name} ya tiene ese nombre.',
    ko: '이미 쓰는 이름입니다: {name}',
    zh: '“{name}”已使用这个名称。',
  },
} satisfies Catalogue

/** The kinds of entry, and their fields. */
export const fieldNames = {
  character: { en: 'Character', fr: 'Personnage', es: 'Personaje', ko: '인물', zh: '人物' },
  location: { en: 'Location', fr: 'Décor', es: 'Localización', ko: '장소', zh: '地点' },
  prop: { en: 'Prop', fr: 'Accessoire', es: 'Atrezo', ko: '소품', zh: '道具' },
  gender: { en: 'Gender', fr: 'Genre', es: 'Género', ko: '성별', zh: '性别' },
  age: { en: 'Age', fr: 'Âge', es: 'Edad', ko: '나이', zh: '年龄' },
  occupation: { en: 'Occupation', fr: 'Métier', es: 'Ocupación', ko: '직업', zh: '职业' },
  bio: { en: 'Biography', fr: 'Biographie', es: 'Biografía', ko: '인물 소개', zh: '人物小传' },
  appearance: { en: 'Appearance', fr: 'Apparence', es: 'Aspecto', ko: '외모', zh: '外貌' },
  scouting_status: {
    en: 'Scouting status',
    fr: 'État du repérage',
    es: 'Estado del scouting',
    ko: '섭외 현황',
    zh: '勘景状态',
  },
  description: { en: 'Description', fr: 'Description', es: 'Descripción', ko: '설명', zh: '描述' },
} satisfies Catalogue
