import { dayOf } from '@core/i18n/local-day'
import { novelMessages as m } from '@core/i18n/messages/novel'
import { uiMessages } from '@core/i18n/messages/ui'
import { readProjectInfo, writeProjectInfo } from '@core/project/project-info'
import { daysBefore, streakOf } from '@core/prose/writing-days'
import type { DocumentLink } from '../../data/document-link'
import { useDocValue } from '../../data/documents'
import { useLocale, useTranslate } from '../../data/locale'
import { useStore } from '../../data/store'
import { BarChart } from '../../ui/BarChart'
import { NumberField } from '../../ui/NumberField'
import { useChapterCounts, useWritingDays } from './counts'
import styles from './progress.module.css'

const DAYS_SHOWN = 14
const GREEN = 3

export function Progress({ project, partId, today }: { project: DocumentLink; partId: string; today: Date }) {
  const t = useTranslate()
  const locale = useLocale()
  const { dailyGoal: goal } = useDocValue(project.doc, readProjectInfo)
  const readOnly = useStore(project.readOnly)
  const days = useWritingDays(project.projectId)
  const counts = useChapterCounts(project.projectId) ?? {}
  const bars = Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const date = daysBefore(today, DAYS_SHOWN - 1 - index)
    const value = Math.max(0, days[dayOf(date)] ?? 0)
    return { label: `${date.getDate()}`, value, hue: goal && value >= goal ? GREEN : undefined }
  })
  const written = bars.at(-1)!.value
  const streak = streakOf(days, goal ?? 1, today)
  const total = (what: 'words' | 'characters', ids: string[]) =>
    ids.reduce((sum, id) => sum + (counts[id]?.[what] ?? 0), 0).toLocaleString(locale)
  const row = (name: string, ids: string[]) => (
    <tr>
      <th scope="row">{name}</th>
      <td>{total('words', ids)}</td>
      <td>{total('characters', ids)}</td>
    </tr>
  )

  return (
    <div className={styles.progress}>
      <div className={styles.today}>
        <h2>{t(uiMessages.today)}</h2>
        {streak > 1 && <span>{t(m.streak, { count: streak })}</span>}
        <p>{goal ? t(m.wordsOf, { some: written, count: goal }) : t(m.wordCount, { count: written })}</p>
      </div>
      <BarChart
        label={t(m.lastDays, { count: DAYS_SHOWN })}
        layout="columns"
        bars={bars}
        goal={goal ? { value: goal, label: t(m.goal) } : undefined}
      />
      <NumberField
        label={t(m.dailyGoal)}
        placeholder={t(m.noGoal)}
        minValue={0}
        maxValue={100_000}
        formatOptions={{ maximumFractionDigits: 0 }}
        isReadOnly={readOnly}
        value={goal ?? NaN}
        onChange={(words) => writeProjectInfo(project.doc, { dailyGoal: words || undefined })}
      />
      <table className={styles.totals}>
        <thead>
          <tr>
            <td aria-hidden />
            <th scope="col">{t(m.words)}</th>
            <th scope="col">{t(m.characters)}</th>
          </tr>
        </thead>
        <tbody>
          {row(t(m.thisChapter), [partId])}
          {row(t(m.wholeBook), Object.keys(counts))}
        </tbody>
      </table>
    </div>
  )
}
