import { bibleMessages } from '@core/i18n/messages/bible'
import { editorMessages } from '@core/i18n/messages/editor'
import { novelMessages } from '@core/i18n/messages/novel'
import { reportMessages as m } from '@core/i18n/messages/reports'
import type { ScriptReport } from '@core/reports/script-report'
import { useLocale, useTranslate } from '../../data/locale'
import styles from './reports.module.css'

export function Figures({ report }: { report: ScriptReport }) {
  const t = useTranslate()
  const locale = useLocale()
  const { pages, minutes, words, scenes, characters, locations } = report
  const spoken = characters.reduce((sum, character) => sum + character.words, 0)
  const figures = [
    [m.pages, pages, t(novelMessages.wordCount, { count: words })],
    [m.runningTime, t(m.duration, { hours: Math.floor(minutes / 60), minutes: minutes % 60 }), t(m.minuteAPage)],
    [
      editorMessages.scenes,
      scenes.filter((scene) => !scene.omitted).length,
      t(m.locationCount, { count: locations.length }),
    ],
    [bibleMessages.characters, characters.length, t(m.dialogueShare, { share: spoken / words })],
  ] as const
  return (
    <dl className={styles.figures}>
      {figures.map(([label, value, note]) => (
        <div key={label.en} className={styles.sheet}>
          <dt>{t(label)}</dt>
          <dd className={styles.figure}>{value.toLocaleString(locale)}</dd>
          <dd>{note}</dd>
        </div>
      ))}
    </dl>
  )
}
