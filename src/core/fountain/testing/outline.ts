import { printedText } from '../../document/runs'

/** Each block that has printed text, and each page break, as `[kind, text]`. */
export const outline = (blocks) =>
  blocks
    .filter((block) => printedText(block) || block.kind === 'page_break')
    .map((block) => [block.kind, printedText(block)])
