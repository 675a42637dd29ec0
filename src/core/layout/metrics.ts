import type { BlockContent, BlockKind, ScriptKind } from '../document/block'
import type { ElementFormat, ScriptSettings } from '../document/manuscript'
import { isOnlyAside } from '../document/runs'
import { COLUMN_WIDTH } from './widths'

// Lengths are in points. Indents count from the paper's left edge, as in an FDX.

export const FONT_SIZE = 12
export const LINE_HEIGHT = 12
/** Courier Prime advances 7.195 pt at this size; Final Draft sets 7. */
export const LETTER_SPACING = -0.195

const PAPERS = { letter: { width: 612, height: 792 }, a4: { width: 595.28, height: 841.89 } }

export interface PageMetrics {
  width: number
  height: number
  top: number
  /** The height that holds text. (MORE) and a repeated cue lie outside it. */
  room: number
}

export function pageMetrics(settings: ScriptSettings | undefined): PageMetrics {
  const { width, height } = PAPERS[settings?.paper ?? 'letter']
  const top = clamp(settings?.topMargin ?? 72, 0, height / 3)
  const bottom = clamp(settings?.bottomMargin ?? 72, 0, height / 3)
  return { width, height, top, room: height - top - bottom }
}

export interface ElementMetrics extends Required<ElementFormat> {
  /** The width at which lines wrap: a whole number of characters. */
  measure: number
  firstMeasure: number
}

export type DualSide = 'left' | 'right'

const PLAIN: Required<ElementFormat> = {
  align: 'left',
  left: 108,
  right: 540,
  firstIndent: 0,
  spaceBefore: 12,
  lineSpacing: 1,
  startsNewPage: false,
  capitals: false,
  bold: false,
  italic: false,
  underline: false,
}

const STANDARD: Partial<Record<BlockKind, ElementFormat>> = {
  scene_heading: { spaceBefore: 24, capitals: true },
  character: { left: 252, right: 522, capitals: true },
  parenthetical: { left: 216, right: 396, firstIndent: -7.2, spaceBefore: 0 },
  dialogue: { left: 180, right: 432, spaceBefore: 0 },
  transition: { left: 396, right: 511.2, align: 'right', capitals: true },
  shot: { capitals: true },
  general: { spaceBefore: 0 },
  centered: { align: 'center' },
  lyrics: { left: 180, right: 432, spaceBefore: 0, italic: true },
  cast_list: { spaceBefore: 0, capitals: true },
  act_start: { align: 'center', spaceBefore: 0, startsNewPage: true, capitals: true, underline: true },
  act_end: { align: 'center', spaceBefore: 24, capitals: true, underline: true },
}

const DUAL_EDGES = { left: 108, right: 331.2 }
const DUAL_WIDTH = 208.8

function dualFormat(kind: BlockKind, side: DualSide): ElementFormat {
  const edge = DUAL_EDGES[side]
  if (kind === 'character') return { left: edge, right: edge + DUAL_WIDTH, firstIndent: 0, align: 'center' }
  if (kind === 'parenthetical') return { left: edge + 25.2, right: edge + 190.8, firstIndent: -7.2 }
  return { left: edge, right: edge + DUAL_WIDTH, firstIndent: 0 }
}

const NO_SETTINGS: ScriptSettings = {}
const known = new WeakMap<ScriptSettings, Map<string, ElementMetrics>>()

/** The standard element, then the script's settings, then the block's own format, then its column in dual dialogue. */
export function elementMetrics(
  block: Pick<BlockContent, 'kind' | 'attrs'>,
  settings: ScriptSettings = NO_SETTINGS,
  side?: DualSide,
): ElementMetrics {
  const own = block.attrs?.format
  if (own) return resolve(block.kind, settings, side, own)
  let byKind = known.get(settings)
  if (!byKind) known.set(settings, (byKind = new Map()))
  const key = side ? `${block.kind} ${side}` : block.kind
  let metrics = byKind.get(key)
  if (!metrics) byKind.set(key, (metrics = resolve(block.kind, settings, side)))
  return metrics
}

function resolve(kind: BlockKind, settings: ScriptSettings, side?: DualSide, own?: ElementFormat): ElementMetrics {
  const format = { ...PLAIN }
  for (const layer of [STANDARD[kind], settings.elements?.[kind as ScriptKind], own, side && dualFormat(kind, side)])
    Object.assign(format, Object.fromEntries(Object.entries(layer ?? {}).filter(([, value]) => value !== undefined)))
  // A file may ask for anything; a line must still hold a few characters and a page a few lines.
  const { width } = pageMetrics(settings)
  const left = clamp(format.left, 0, width - 72)
  const right = clamp(format.right, left + 36, width)
  const firstIndent = clamp(format.firstIndent, -left, right - left - 36)
  return {
    ...format,
    left,
    right,
    firstIndent,
    spaceBefore: clamp(format.spaceBefore, 0, 216),
    lineSpacing: clamp(format.lineSpacing, 0.5, 4),
    measure: measureOf(right - left),
    firstMeasure: measureOf(right - left - firstIndent),
  }
}

function measureOf(points: number): number {
  return Math.floor(points / 7.01) * COLUMN_WIDTH
}

function clamp(value: number, least: number, most: number): number {
  return value >= least ? Math.min(value, most) : least
}

/** Whether a block takes room on paper. */
export function isPrinted(block: BlockContent): boolean {
  return block.kind !== 'section' && block.kind !== 'synopsis' && block.kind !== 'page_break' && !isOnlyAside(block)
}
