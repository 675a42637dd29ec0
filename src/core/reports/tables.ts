import type { Message } from '../i18n/message'
import { bibleMessages } from '../i18n/messages/bible'
import { editorMessages } from '../i18n/messages/editor'
import { fieldNames } from '../i18n/messages/entity-names'
import { reportMessages as m } from '../i18n/messages/reports'
import type { Cell } from './csv'
import type { ScriptReport } from './script-report'

export const REPORT_TABLES = ['scenes', 'characters', 'presence', 'locations'] as const
export type ReportTable = (typeof REPORT_TABLES)[number]

/** One part of a report as rows, the headings first. */
export function reportTable(report: ScriptReport, table: ReportTable, t: (message: Message) => string): Cell[][] {
  const { scenes, characters, locations } = report
  switch (table) {
    case 'scenes':
      return [
        [m.scene, m.heading, fieldNames.location, m.time, m.page, m.eighths, bibleMessages.characters].map(t),
        ...scenes.map((scene) => [
          scene.number,
          scene.heading,
          scene.location,
          scene.time,
          scene.page,
          scene.eighths,
          scene.characters.join(', '),
        ]),
      ]
    case 'characters':
      return [
        [fieldNames.character, m.lines, m.words, editorMessages.scenes].map(t),
        ...characters.map(({ name, lines, words, scenes }) => [name, lines, words, scenes.length]),
      ]
    case 'presence':
      return [
        [t(m.scene), t(m.heading), ...characters.map(({ name }) => name)],
        ...scenes.map((scene) => [
          scene.number,
          scene.heading,
          ...characters.map(({ name }) => (scene.characters.includes(name) ? 1 : '')),
        ]),
      ]
    case 'locations':
      return [
        [
          t(fieldNames.location),
          t(editorMessages.scenes),
          ...[m.day, m.night, m.other].map((part) => `${t(part)} (${t(m.eighths)})`),
        ],
        ...locations.map(({ name, scenes, eighths }) => [name, scenes, eighths.day, eighths.night, eighths.other]),
      ]
  }
}
