import { SCRIPT_KINDS } from '@core/document/block'
import type { ScriptSettings } from '@core/document/manuscript'
import {
  elementMetrics,
  FONT_SIZE,
  LETTER_SPACING,
  LINE_HEIGHT,
  pageMetrics,
  type ElementMetrics,
} from '@core/layout/metrics'

/** One element's geometry and face, as CSS declarations. */
export function elementStyle(metrics: ElementMetrics): string {
  return [
    `--left: ${metrics.left}pt`,
    // The half point keeps a full line from wrapping on a rounding error.
    `--measure: ${metrics.measure + 0.5}pt`,
    `--space-before: ${metrics.spaceBefore}pt`,
    `text-indent: ${metrics.measure - metrics.firstMeasure}pt`,
    `text-align: ${metrics.align}`,
    `line-height: ${LINE_HEIGHT * metrics.lineSpacing}pt`,
    `text-transform: ${metrics.capitals ? 'uppercase' : 'none'}`,
    `font-weight: ${metrics.bold ? 700 : 400}`,
    `font-style: ${metrics.italic ? 'italic' : 'normal'}`,
    `text-decoration-line: ${metrics.underline ? 'underline' : 'none'}`,
  ].join(';')
}

/** The rules of a script's paper and of each kind of element on it. They lie in a layer, so that any feature's win. */
export function scriptStyles(settings: ScriptSettings | undefined): string {
  const { width, height, top, room } = pageMetrics(settings)
  const paper = `--paper-width: ${width}pt; --paper-height: ${height}pt; --top-margin: ${top}pt; --bottom-margin: ${height - top - room}pt`
  const elements = SCRIPT_KINDS.map(
    (kind) => `[data-kind=${kind}] { ${elementStyle(elementMetrics({ kind }, settings))} }`,
  )
  return `@layer kit { [data-paper] { ${paper}; font-size: ${FONT_SIZE}pt; letter-spacing: ${LETTER_SPACING}pt; ${elements.join('\n')} } }`
}
