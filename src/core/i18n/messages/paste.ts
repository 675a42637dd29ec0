import type { Catalogue } from '../message'

export const pasteMessages = {
  tooLarge: {
    en: 'Nothing was pasted: the limit is {megabytes, number} MB. Paste it in smaller pieces.',
    fr: 'Rien n’a été collé : la limite est de {megabytes, number} Mo. Collez le texte en plusieurs fois.',
    es: 'No se pegó nada: el límite es de {megabytes, number} MB. Pega el texto por partes.',
    ko: '붙여넣지 못했습니다. 한 번에 {megabytes, number}MB까지 가능하니 나누어서 붙여넣어 주세요.',
    zh: '未粘贴任何内容，上限为 {megabytes, number} MB。请分几次粘贴。',
  },
  tooMany: {
    en: 'Nothing was pasted: the text has more than {limit, number} {what, select, lines {lines} other {formatting marks}}. Paste it in smaller pieces.',
    fr: 'Rien n’a été collé : le texte compte plus de {limit, number} {what, select, lines {lignes} other {marques de mise en forme}}. Collez-le en plusieurs fois.',
    es: 'No se pegó nada: el texto tiene más de {limit, number} {what, select, lines {líneas} other {marcas de formato}}. Pégalo por partes.',
    ko: '붙여넣지 못했습니다. {what, select, lines {줄} other {서식 기호}} 수가 {limit, number}개를 넘으니 나누어서 붙여넣어 주세요.',
    zh: '未粘贴任何内容，文本超过 {limit, number} {what, select, lines {行} other {个格式标记}}。请分几次粘贴。',
  },
  tooNested: {
    en: 'Nothing was pasted: its formatting is nested more than {limit, number} levels deep. Paste it as plain text.',
    fr: 'Rien n’a été collé : la mise en forme est imbriquée sur plus de {limit, number} niveaux. Collez en texte brut.',
    es: 'No se pegó nada: el formato tiene más de {limit, number} niveles anidados. Pégalo como texto sin formato.',
    ko: '붙여넣지 못했습니다. 서식이 {limit, number}단계 넘게 중첩되어 있으니 일반 텍스트로 붙여넣어 주세요.',
    zh: '未粘贴任何内容，格式嵌套超过 {limit, number} 层。请粘贴为纯文本。',
  },
  tooLong: {
    en: 'Nothing was pasted: there would be more than {limit, number} paragraphs here. Spread the text over several episodes or chapters.',
    fr: 'Rien n’a été collé : il y aurait ici plus de {limit, number} paragraphes. Répartissez le texte sur plusieurs épisodes ou chapitres.',
    es: 'No se pegó nada: aquí habría más de {limit, number} párrafos. Reparte el texto en varios episodios o capítulos.',
    ko: '붙여넣지 못했습니다. 문단이 {limit, number}개를 넘게 되니 여러 에피소드나 장으로 나누어 주세요.',
    zh: '未粘贴任何内容，否则这里将超过 {limit, number} 段。请把文本分到多集或多章中。',
  },
} satisfies Catalogue
