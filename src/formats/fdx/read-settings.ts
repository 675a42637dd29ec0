import type { ScriptKind } from '@core/document/block'
import type { ElementFormat, ScriptSettings } from '@core/document/manuscript'
import { importLosses } from '@core/i18n/messages/formats'
import { pageMetrics } from '@core/layout/metrics'
import type { Losses } from '../plumbing/losses'
import { childOf, childrenOf, descendantsOf, numberOf, textOf, type Xml } from '../plumbing/xml'
import { kindNamed, standardKind } from '../script/element-names'
import { departures, paperOfSize, withCentered } from '../script/formats'
import { isYes, readFormat, styleWords } from './values'

/** Settings that are kept whole for the next FDX export. Our own values are written over them. */
const KEPT = ['ElementSettings', 'PageLayout', 'HeaderAndFooter', 'MoresAndContinueds', 'SceneNumberOptions']

/** Ten times what Final Draft's templates have. */
const LONGEST_KEPT = 150_000

export interface Element {
  kind?: ScriptKind
  format: ElementFormat
  hidden: boolean
}

/** The file's paragraph types by their lower-case names. */
export function readElements(root: Xml, paperWidth: number): Map<string, Element> {
  const elements = new Map<string, Element>()
  for (const node of childrenOf(root, 'ElementSettings')) {
    const name = node.attrs.Type ?? ''
    const spec = childOf(node, 'ParagraphSpec')
    const font = childOf(node, 'FontSpec')
    const words = styleWords(font)
    const look = font?.attrs.Style !== undefined && {
      capitals: words.includes('allcaps'),
      bold: words.includes('bold'),
      italic: words.includes('italic'),
      underline: words.includes('underline'),
    }
    elements.set(name.toLowerCase(), {
      kind: kindNamed(name) ?? kindNamed(childOf(node, 'Behavior')?.attrs.PaginateAs ?? ''),
      format: { ...(spec && readFormat(spec, paperWidth)), ...look },
      hidden: words.includes('hiddentext'),
    })
  }
  return elements
}

export function readSettings(root: Xml, losses: Losses): ScriptSettings {
  const layout = childOf(root, 'PageLayout')
  const size = childOf(layout, 'PageSize')?.attrs
  const paper = paperOfSize((numberOf(size?.Width) ?? 8.5) * 72, (numberOf(size?.Height) ?? 11) * 72, losses)
  if ((layout?.attrs.DocumentLeading ?? 'Normal') !== 'Normal') losses.add(importLosses.pageSetup)
  if (descendantsOf(childOf(root, 'HeaderAndFooter'), 'Text').some((text) => /[\p{L}\p{N}]/u.test(textOf(text))))
    losses.add(importLosses.headers)

  const elements: NonNullable<ScriptSettings['elements']> = {}
  for (const [name, { format }] of readElements(root, pageMetrics({ paper }).width)) {
    const kind = standardKind(name)
    if (kind) elements[kind] = departures(format, kind)
  }
  const margin = (value: string | undefined) => (numberOf(value) === 72 ? undefined : numberOf(value))
  const continueds = childOf(root, 'MoresAndContinueds', 'DialogueBreaks')?.attrs.AutomaticCharacterContinueds
  const keptNodes = childrenOf(root).filter((node) => KEPT.includes(node.name))
  const kept = keptNodes.length > 0 ? JSON.stringify(keptNodes.map(withoutIndents)) : ''
  return {
    paper,
    topMargin: margin(layout?.attrs.TopMargin),
    bottomMargin: margin(layout?.attrs.BottomMargin),
    elements: withCentered(elements),
    autoContinued: isYes(continueds) === false ? false : undefined,
    foreign: kept && kept.length < LONGEST_KEPT ? { fdx: kept } : undefined,
  }
}

function withoutIndents(node: Xml): Xml {
  return node.name === 'Text' ? node : { ...node, children: childrenOf(node).map(withoutIndents) }
}
