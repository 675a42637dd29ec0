import type { Catalogue } from '../message'

export const revisionColors = {
  white: { en: 'White', fr: 'Blanc', es: 'Blanco', ko: '흰색', zh: '白色' },
  blue: { en: 'Blue', fr: 'Bleu', es: 'Azul', ko: '파란색', zh: '蓝色' },
  pink: { en: 'Pink', fr: 'Rose', es: 'Rosa', ko: '분홍색', zh: '粉色' },
  yellow: { en: 'Yellow', fr: 'Jaune', es: 'Amarillo', ko: '노란색', zh: '黄色' },
  green: { en: 'Green', fr: 'Vert', es: 'Verde', ko: '초록색', zh: '绿色' },
  goldenrod: { en: 'Goldenrod', fr: 'Bouton d’or', es: 'Dorado', ko: '황금색', zh: '金黄色' },
  buff: { en: 'Buff', fr: 'Chamois', es: 'Crema', ko: '담황색', zh: '米黄色' },
  salmon: { en: 'Salmon', fr: 'Saumon', es: 'Salmón', ko: '연어색', zh: '鲑红色' },
  cherry: { en: 'Cherry', fr: 'Cerise', es: 'Cereza', ko: '체리색', zh: '樱桃红' },
  tan: { en: 'Tan', fr: 'Havane', es: 'Canela', ko: '황갈색', zh: '棕褐色' },
  round: {
    en: '{round, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} {color}',
    fr: '{round, selectordinal, one {#er} other {#e}} {color}',
    es: '{round, selectordinal, other {#.º}} {color}',
    ko: '{round, selectordinal, other {#차}} {color}',
    zh: '{round, selectordinal, other {第 # 轮}}{color}',
  },
} satisfies Catalogue
