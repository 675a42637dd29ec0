import type { Screenplay } from '@core/document/manuscript'
import { isOnlyAside, printedText } from '@core/document/runs'
import { parseEmphasis } from '@core/fountain/emphasis'
import { pageStarts, paginate } from '@core/layout/paginate'

export function writeJson({ titlePage, blocks, settings, production }: Screenplay): string {
  const titles = new Map<string, string>()
  for (const { key, value } of titlePage.fields) {
    const text = printedText({ kind: 'general', runs: parseEmphasis(value) })
    const earlier = titles.get(key.toLowerCase())
    titles.set(key.toLowerCase(), earlier ? `${earlier}\n${text}` : text)
  }
  const shown = blocks.filter((block) => !isOnlyAside(block))
  const file = {
    title_page: Object.fromEntries(titles),
    blocks: shown.map((block) => ({
      type: block.kind,
      text: printedText(block),
      number: block.attrs?.number,
      dual: block.attrs?.dual,
      level: block.attrs?.level,
    })),
    pages: pageStarts(paginate({ blocks: shown, settings, production })),
  }
  return `${JSON.stringify(file, undefined, 2)}\n`
}
