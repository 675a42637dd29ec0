import type { ScriptSettings } from '@core/document/manuscript'
import { pageMessages as m } from '@core/i18n/messages/pages'
import { translate } from '@core/i18n/translate'
import { MORE } from '@core/layout/continued'
import { MARGINS, pageNumberText } from '@core/layout/margins'
import { elementMetrics, LINE_HEIGHT } from '@core/layout/metrics'
import { localeStore } from '../../data/locale'
import type { BlockDecoration } from '../../editor/block-decorations'
import { classNames } from '../../ui/class-names'
import type { Edge, Header, PageMarks } from './page-marks'
import styles from './paper.module.css'

/** The words are drawn by the style sheet, so that nobody can select, find or copy them. */
function words(className: string | undefined, text: string, style: string): HTMLElement {
  const element = document.createElement('span')
  element.className = classNames(styles.words, className)
  element.dataset.text = text
  element.style.cssText = style
  return element
}

const HEADER_FOOT = `bottom: calc(var(--top-margin) - ${MARGINS.headerBaseline + 4}pt)`

function renderHeader({ text, color }: Header): HTMLElement {
  const header = words(styles.header, text, `left: ${MARGINS.headerLeft}pt; ${HEADER_FOOT}`)
  header.style.setProperty('--tint', color)
  return header
}

/** `tops` count from the foot of the element that holds them. */
function renderAsterisks(tops: readonly number[] = []): HTMLElement[] {
  return tops.map((top) => words(styles.asterisk, '*', `left: ${MARGINS.asterisk}pt; top: calc(100% + ${top}pt)`))
}

function renderMargin({ asterisks, header }: PageMarks): HTMLElement {
  const holder = document.createElement('span')
  holder.className = styles.margin!
  holder.append(...renderAsterisks(asterisks), ...(header ? [renderHeader(header)] : []))
  return holder
}

function renderEdge({ at, label, spare, cue, header, asterisks }: Edge, cueLeft: number): HTMLElement {
  const edge = document.createElement('span')
  edge.className = classNames(styles.edge, at !== 'before' && styles.inside)
  edge.role = 'separator'
  edge.ariaLabel = translate(localeStore.get(), m.page, { label })
  edge.dataset.page = label
  edge.style.paddingTop = `${spare}pt`
  edge.append(words(styles.pageNumber, pageNumberText(label), `left: ${MARGINS.pageNumberRight}pt; ${HEADER_FOOT}`))
  edge.append(...renderAsterisks(asterisks), ...(header ? [renderHeader(header)] : []))
  if (cue !== undefined)
    edge.append(
      words(undefined, MORE, `left: ${cueLeft}pt; top: 0`),
      words(undefined, cue, `left: ${cueLeft}pt; bottom: 0`),
    )
  return edge
}

function renderSceneNumber({ text, top }: NonNullable<PageMarks['sceneNumber']>): HTMLElement {
  const holder = document.createElement('span')
  holder.className = styles.margin!
  holder.dataset.sceneNumber = text
  for (const left of [MARGINS.sceneNumberLeft, MARGINS.sceneNumberRight])
    holder.append(words(undefined, text, `left: ${left}pt; top: ${top}pt`))
  return holder
}

export function decorationsFor(marks: PageMarks, settings: ScriptSettings | undefined): BlockDecoration[] {
  const { edges = [], breaks, opensPage, sceneNumber } = marks
  const cueLeft = elementMetrics({ kind: 'character' }, settings).left
  const decorations: BlockDecoration[] = edges.map((edge) => ({
    at: edge.at,
    key: `edge ${edge.at === 'before'} ${edge.label} ${edge.spare} ${edge.cue} ${cueLeft} ${JSON.stringify([edge.header, edge.asterisks])}`,
    render: () => renderEdge(edge, cueLeft),
    // The caret at a line's start belongs after the break.
    side: -1,
  }))
  for (const at of breaks ?? [])
    decorations.push({ at, key: 'break', render: () => document.createElement('br'), side: -1 })
  if (sceneNumber) {
    const key = `number ${sceneNumber.text} ${sceneNumber.top}`
    decorations.push({ at: 'before', key, render: () => renderSceneNumber(sceneNumber), side: 2 })
    decorations.push({ attrs: { style: `--scene-number-clearance: ${LINE_HEIGHT}pt` } })
  }
  if (marks.asterisks ?? marks.header) {
    const key = `margin ${JSON.stringify([marks.asterisks, marks.header])}`
    decorations.push({ at: 'before', key, render: () => renderMargin(marks), side: 3 })
  }
  if (breaks || opensPage)
    decorations.push({ attrs: { class: classNames(breaks && styles.toldBreaks, opensPage && styles.opensPage) } })
  return decorations
}
