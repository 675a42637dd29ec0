import type { BlockContent, Run } from '@core/document/block'
import type { TitlePage } from '@core/document/manuscript'
import { isAside, printedText } from '@core/document/runs'
import { writeEmphasis } from '@core/fountain/emphasis'

const CREDIT =
  /^(?:(?:(?:an? )?(?:original )?(?:written|screenplay|teleplay|script|created)(?: (?:and|&) directed)? )?by|(?:écrit|scénario) (?:par|de)|(?:escrito|guion) (?:por|de)|编剧|作者|각본|극본)[:：]?$/i
const SOURCE = /^(?:based\b|story by|adapted|from the|d['’]après|basad[oa]|改编|원작)/i
const COPYRIGHT = /©|\(c\) ?\d|copyright|all rights reserved/i
const DATE =
  /\b(?:draft|revis(?:ed|ion)|rev\.)|\b\d{1,2}\/\d{1,2}\/\d{2,4}\b|\b\d{4}-\d\d-\d\d\b|\p{L}\.? (?:\d{1,2}\p{L}{0,2},? )?(?:19|20)\d\d$|\d{4}\s?[年년]/iu

const CORNER_KEYS = ['Contact', 'Draft date', 'Copyright']
const LONGEST_CORNER_LINE = 100

/**
 * A title page that was laid out by hand, with Fountain's fields worked out from where its lines stand and what they
 * say. Every line goes into some field. `named` gives the key of a paragraph where the file knows it.
 */
export function titlePageFrom(paragraphs: BlockContent[], named: (string | undefined)[] = []): TitlePage {
  const values = new Map<string, string[]>()
  const titleAt = findTitle(paragraphs)
  const hasCredit = paragraphs.some((paragraph) => CREDIT.test(printedText(paragraph).trim()))
  let centeredKey = 'Title'
  let pastFirstPage = false
  paragraphs.forEach((paragraph, index) => {
    const { align, startsNewPage } = paragraph.attrs?.format ?? {}
    const text = printedText(paragraph).trim()
    if (startsNewPage && values.size > 0) pastFirstPage = true
    if (!text) return
    const isCentered = align === 'center' || index === titleAt
    if (isCentered && index > titleAt) {
      if (CORNER_KEYS.some((key) => values.has(key))) pastFirstPage = true
      else if (CREDIT.test(text) && !values.has('Credit')) centeredKey = 'Credit'
      else if (SOURCE.test(text)) centeredKey = 'Source'
      else if (centeredKey === 'Credit' || /^(?:written )?by /i.test(text)) centeredKey = 'Author'
      else if (centeredKey === 'Title' && !hasCredit && !printedText(paragraphs[index - 1]!).trim())
        centeredKey = 'Author'
    }
    const isRemark = pastFirstPage || index < titleAt || text.length > LONGEST_CORNER_LINE
    for (const part of fieldText(paragraph.runs).split('\t')) {
      const line = part.trim()
      const key = named[index] ?? (isRemark && index !== titleAt ? 'Notes' : isCentered ? centeredKey : cornerKey(line))
      if (!line) continue
      if (!values.has(key)) values.set(key, [])
      values.get(key)!.push(line)
    }
  })
  const fields = [...values].map(([key, lines]) => ({ key, value: lines.join('\n') }))
  return fields.length > 0 ? { fields, paragraphs } : { fields }
}

/** The first centred line, or the second if only that one is emphasised. */
function findTitle(paragraphs: BlockContent[]): number {
  const written = paragraphs.filter((paragraph) => printedText(paragraph).trim())
  const centered = written.filter((paragraph) => paragraph.attrs?.format?.align === 'center').slice(0, 2)
  const emphasised = centered.find(({ runs }) => runs.some(({ marks }) => marks?.underline ?? marks?.bold))
  return paragraphs.indexOf((emphasised ?? centered[0] ?? written[0])!)
}

function fieldText(runs: readonly Run[]): string {
  return writeEmphasis(runs.filter((run) => !isAside(run)))
}

function cornerKey(line: string): string {
  return COPYRIGHT.test(line) ? 'Copyright' : DATE.test(line) ? 'Draft date' : 'Contact'
}
