import type { Production, RevisionSet } from '../document/manuscript'
import type { Locale } from '../i18n/locale'
import { revisionColors } from '../i18n/messages/revision-colors'
import { translate } from '../i18n/translate'

/** The usual order, and each paper's tint. The draft that was locked is the first White. */
const REVISION_COLORS = {
  white: '#ffffff',
  blue: '#c6edfe',
  pink: '#fdccd4',
  yellow: '#fdf6b2',
  green: '#ccf0cc',
  goldenrod: '#f6d879',
  buff: '#f0e2c0',
  salmon: '#fbc0a6',
  cherry: '#f29aab',
  tan: '#dfc8a8',
} as const

const ORDER = Object.keys(REVISION_COLORS) as (keyof typeof REVISION_COLORS)[]

/** How many sets of the list have been started. The rest are only planned. */
export function startedCount({ revisions = [], activeRevision }: Production = {}): number {
  return revisions.findLastIndex(({ id, date, issued }) => issued || date || id === activeRevision) + 1
}

/** The set that has been started and not issued, whether or not changes are being marked just now. */
export function openSet(production: Production = {}): RevisionSet | undefined {
  const { revisions = [], activeRevision } = production
  const latest = revisions[startedCount(production) - 1]
  return revisions.find(({ id }) => id === activeRevision) ?? (latest?.issued ? undefined : latest)
}

/**
 * A list made up to `length` with the usual colours that follow its last. Ids are counted, so that two writers who each
 * start the next revision offline mark the same one.
 */
export function extendedSets(sets: readonly RevisionSet[], length: number, locale: Locale): RevisionSet[] {
  const all = [...sets]
  while (all.length < length) {
    const last = ORDER.findIndex((name) => REVISION_COLORS[name] === all.at(-1)?.color)
    const next = ORDER[((last > 0 ? last : all.length) + 1) % ORDER.length]!
    const color = translate(locale, revisionColors[next])
    let [round, id] = [next === 'white' ? 2 : 1, all.length + 1]
    const name = () => (round === 1 ? color : translate(locale, revisionColors.round, { round, color }))
    while (all.some((set) => set.name === name())) round++
    while (all.some((set) => set.id === String(id))) id++
    all.push({ id: String(id), name: name(), color: REVISION_COLORS[next] })
  }
  return all
}

/** The set that would be started after those that have been. */
export function nextSet(production: Production = {}, locale: Locale): RevisionSet {
  const count = startedCount(production)
  return extendedSets(production.revisions ?? [], count + 1, locale)[count]!
}
