import type { Catalogue } from '../message'

export const printingMessages = {
  printed: {
    en: 'Sent to the printer.',
    fr: 'Envoyé à l’imprimante.',
    es: 'Enviado a la impresora.',
    ko: '프린터로 보냈습니다.',
    zh: '已发送到打印机。',
  },
  opened: {
    en: 'Scenaloom could not reach a printer, so the pages opened as a PDF. Print them from there.',
    fr: 'Scenaloom n’a pas pu joindre d’imprimante : les pages ont été ouvertes en PDF. Imprimez-les depuis ce fichier.',
    es: 'Scenaloom no ha podido acceder a una impresora, así que las páginas se abrieron como PDF. Imprímelas desde ahí.',
    ko: '프린터에 연결하지 못해 페이지를 PDF로 열었습니다. 그 파일에서 인쇄하세요.',
    zh: 'Scenaloom 无法连接打印机，已将页面以 PDF 打开。请在那里打印。',
  },
  shown: {
    en: 'Scenaloom could not reach a printer. To print elsewhere, export a PDF.',
    fr: 'Scenaloom n’a pas pu joindre d’imprimante. Pour imprimer ailleurs, exportez un PDF.',
    es: 'Scenaloom no ha podido acceder a una impresora. Para imprimir en otro sitio, exporta un PDF.',
    ko: '프린터에 연결하지 못했습니다. 다른 곳에서 인쇄하려면 PDF로 내보내세요.',
    zh: 'Scenaloom 无法连接打印机。如需在别处打印，请导出 PDF。',
  },
} satisfies Catalogue
