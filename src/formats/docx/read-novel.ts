import type { BlockContent } from '@core/document/block'
import type { Novel } from '@core/document/manuscript'
import { oneLine } from '@core/document/one-line'
import { isAside, normalizeRuns } from '@core/document/runs'
import { importLosses } from '@core/i18n/messages/formats'
import { isSceneBreak, SCENE_BREAK } from '@core/prose/paragraphs'
import type { ReadContext } from '../format'
import { divide } from '../novel/divide'
import { textOfRuns, trimRuns } from '../script/runs'
import { readWordDocument, type WordParagraph } from './document'
import { isOn } from './styles'

/** The style of what our own export adds around the text: the length and the end mark. */
export const FURNITURE_STYLE = 'Manuscript Furniture'

const hasStyle = ({ style }: WordParagraph, name: RegExp) => style.names.some((one) => name.test(one))
const lineOf = ({ runs }: WordParagraph) => oneLine(textOfRuns(runs))

export async function readDocxNovel(bytes: Uint8Array, { losses }: ReadContext): Promise<Novel> {
  const { paragraphs } = await readWordDocument(bytes, losses)
  losses.add(importLosses.tables, paragraphs.filter(({ cell }, index) => cell && !paragraphs[index - 1]?.cell).length)
  const written: WordParagraph[] = []
  let isAtTop = false
  for (const paragraph of paragraphs) {
    isAtTop ||= paragraph.startsNewPage
    if (paragraph.style.names[0] === FURNITURE_STYLE || !paragraph.runs.some((run) => run.text.trim())) continue
    written.push({ ...paragraph, startsNewPage: isAtTop })
    isAtTop = false
  }
  const [title, author] = [/^title$/i, /^author$/i].map((name) =>
    written
      .slice(0, 20)
      .find((one) => name.test(one.style.names[0] ?? '') && !one.runs.some(isAside) && lineOf(one).length <= 300),
  )
  const body = written.filter((paragraph) => paragraph !== title && paragraph !== author)
  const goesByLook = !body.some(levelOf) && body.filter(looksLikeTitle).length > 1
  const blocks = body.map((paragraph) =>
    blockOf(paragraph, goesByLook && looksLikeTitle(paragraph) ? 1 : levelOf(paragraph)),
  )
  return divide(blocks, { title: title && lineOf(title), author: author && lineOf(author) })
}

function levelOf(paragraph: WordParagraph): number | undefined {
  if (hasStyle(paragraph, /^toc/i)) return undefined
  const named = /^heading ?([1-9])$/i.exec(paragraph.style.names[0] ?? '')?.[1]
  return (
    paragraph.outlineLevel ??
    (named ? Number(named) : hasStyle(paragraph, /^chapter ?(?:title|heading)$/i) ? 1 : undefined)
  )
}

/** Typed by hand: a short line at the top of a page, centred or bold. */
function looksLikeTitle(paragraph: WordParagraph): boolean {
  const { startsNewPage, align, runs } = paragraph
  const line = lineOf(paragraph)
  return (
    startsNewPage &&
    line.length < 100 &&
    !isSceneBreak(line) &&
    (align === 'center' || runs.every((run) => run.marks?.bold))
  )
}

function blockOf(paragraph: WordParagraph, level: number | undefined): BlockContent {
  const runs = trimRuns(paragraph.runs)
  if (isSceneBreak(textOfRuns(runs)) && !runs.some(isAside)) return SCENE_BREAK
  if (level) return { kind: 'heading', runs, attrs: { level } }
  if (hasStyle(paragraph, /quot|^block ?text$|^epigraph$/i)) return { kind: 'quote', runs }
  const { i, b } = paragraph.style.run
  const look = { ...(isOn(i) && { italic: true as const }), ...(isOn(b) && { bold: true as const }) }
  return {
    kind: 'paragraph',
    runs: normalizeRuns(runs.map((run) => (isAside(run) ? run : { ...run, marks: { ...look, ...run.marks } }))),
  }
}
