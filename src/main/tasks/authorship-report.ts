import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { replay } from '@core/document/replay'
import { isAside, printedText } from '@core/document/runs'
import { countWords } from '@core/document/word-count'
import type { Locale } from '@core/i18n/locale'
import type { Message, MessageValues } from '@core/i18n/message'
import { aiMessages as m } from '@core/i18n/messages/ai'
import { partMessages } from '@core/i18n/messages/part-names'
import { translate } from '@core/i18n/translate'
import type { ExportSource } from './export-manuscript'

/** A plain-text account of the words that apps wrote: each app's share, then every passage under its part and scene. */
export function authorshipReport({
  source: { info, parts },
  locale,
}: {
  source: ExportSource
  locale: Locale
}): string {
  const t = (message: Message, values?: MessageValues) => translate(locale, message, values)
  const shares = new Map<string, number>()
  const sections: string[] = []
  let total = 0
  for (const { number, title, updates } of parts) {
    const ordinal =
      number === 0 ? partMessages.frontMatter : partMessages[info.type === 'novel' ? 'chapter' : 'episode']
    let partHeading = parts.length > 1 ? `${t(ordinal, { number })}  ${title}`.trim() : ''
    let sceneHeading = ''
    for (const block of indexOf(replay(updates)).blocks) {
      total += countWords(printedText(block))
      if (block.kind === 'scene_heading') sceneHeading = printedText(block)
      for (const [app, passages] of passagesOf(block)) {
        for (const passage of passages) shares.set(app, (shares.get(app) ?? 0) + countWords(passage))
        const headings = [partHeading, sceneHeading].filter(Boolean).map((heading) => `\n${heading}`)
        sections.push(...headings, `  [${app}] ${passages.join(' … ').replaceAll('\n', '\n  ')}`)
        partHeading = sceneHeading = ''
      }
    }
  }
  const summary = [...shares].map(([app, words]) =>
    t(m.reportShare, { app, words, total, share: words / (total || 1) }),
  )
  const lines = [t(m.reportTitle, { title: info.title }), '', t(m.reportScope), '', ...summary]
  return [...lines, ...(shares.size > 0 ? sections : [t(m.reportNone)]), ''].join('\n')
}

/** Each app's unbroken stretches of a block's printed text. */
function passagesOf(block: Block): Map<string, string[]> {
  const passages = new Map<string, string[]>()
  let previous: string | undefined
  for (const { text, marks } of block.runs.filter((run) => !isAside(run))) {
    const app = marks?.author
    if (app) {
      const own = passages.get(app) ?? []
      own.push(app === previous ? own.pop()! + text : text)
      passages.set(app, own)
    }
    previous = app
  }
  return passages
}
