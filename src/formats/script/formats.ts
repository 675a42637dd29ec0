import type { BlockAttrs, BlockContent, Marks } from '@core/document/block'
import type { ElementFormat, ScriptSettings } from '@core/document/manuscript'
import { importLosses } from '@core/i18n/messages/formats'
import { elementMetrics } from '@core/layout/metrics'
import type { Losses } from '../plumbing/losses'

type Compact<T> = { [Name in keyof T]: Exclude<T[Name], undefined> }

/** The same fields without those that are undefined, or nothing when none is left. */
export function compact<T extends object>(fields: T): Compact<T> | undefined {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined)
  return entries.length > 0 ? (Object.fromEntries(entries) as Compact<T>) : undefined
}

export function makeBlock(
  kind: BlockContent['kind'],
  runs: BlockContent['runs'],
  given: BlockAttrs = {},
): BlockContent {
  const attrs = compact(given)
  return attrs ? { kind, runs, attrs } : { kind, runs }
}

/** The marks whose value is true, or a string. */
export function marksWhere(flags: { [Name in keyof Marks]?: Marks[Name] | boolean }): Marks {
  return Object.fromEntries(Object.entries(flags).filter(([, value]) => value))
}

/** What a file's format changes, so that a standard script has no settings at all. */
export function departures(
  format: ElementFormat,
  kind: BlockContent['kind'],
  settings?: ScriptSettings,
): ElementFormat | undefined {
  const usual = elementMetrics({ kind }, settings)
  const changed = Object.entries(format).filter(([name, value]) => value !== usual[name as keyof ElementFormat])
  return compact(Object.fromEntries(changed))
}

/** Centred text is action in other programs, so it follows action's settings. */
export function withCentered(elements: NonNullable<ScriptSettings['elements']>): ScriptSettings['elements'] {
  return compact({ ...elements, centered: compact({ ...elements.action, align: undefined }) })
}

/** The nearer paper for a size in points. Letter is the default and needs no setting. */
export function paperOfSize(width: number, height: number, losses: Losses): ScriptSettings['paper'] {
  const fromLetter = Math.abs(width - 612) + Math.abs(height - 792)
  const fromA4 = Math.abs(width - 595) + Math.abs(height - 842)
  if (Math.min(fromLetter, fromA4) > 8) losses.add(importLosses.pageSetup)
  return fromA4 < fromLetter ? 'a4' : undefined
}

export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100 + 0
}
