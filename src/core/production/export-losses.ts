import type { BlockContent } from '../document/block'
import type { Screenplay } from '../document/manuscript'
import { isAside } from '../document/runs'
import type { Locale } from '../i18n/locale'
import { exportLossMessages as m } from '../i18n/messages/export-losses'
import { translate } from '../i18n/translate'
import { revisionsIn } from '../layout/revisions'

type Kind = Exclude<keyof typeof m, 'leftOut'>

const HELD: Record<Kind, (script: Screenplay) => boolean> = {
  revisions: some((block) => revisionsIn(block).length > 0),
  pageLocks: ({ production }) => production?.pagesLocked === true,
  sceneLocks: ({ production }) => production?.scenesLocked === true,
  omitted: some(({ attrs }) => attrs?.omitted !== undefined),
  strike: some(({ runs }) => runs.some(({ marks }) => marks?.strike)),
  emphasis: some(({ runs }) => runs.some(({ marks }) => marks?.bold ?? marks?.italic ?? marks?.underline)),
  notes: some(({ runs }) => runs.some(isAside)),
}

const PRODUCTION: Kind[] = ['revisions', 'pageLocks', 'sceneLocks', 'omitted']

/** A PDF is not listed: nobody takes it for a copy of the script to work on. */
const LEFT_OUT: Record<string, Kind[]> = {
  '.fountain': [...PRODUCTION, 'strike'],
  '.docx': [...PRODUCTION, 'notes'],
  '.json': [...PRODUCTION, 'strike', 'emphasis', 'notes'],
}

function some(holds: (block: BlockContent) => boolean) {
  return ({ blocks }: Screenplay) => blocks.some(holds)
}

/** Says what a script holds that a format, given by its extension, has no place for. */
export function exportLosses(script: Screenplay, extension: string, locale: Locale): string | undefined {
  const names = (LEFT_OUT[extension] ?? [])
    .filter((kind) => HELD[kind](script))
    .map((kind) => translate(locale, m[kind]))
  return names.length > 0
    ? translate(locale, m.leftOut, { list: new Intl.ListFormat(locale).format(names) })
    : undefined
}
