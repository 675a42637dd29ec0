import { bibleMessages } from '@core/i18n/messages/bible'
import { reportMessages as m } from '@core/i18n/messages/reports'
import { DAYLIGHTS } from '@core/reports/daylight'
import { totalEighths, writeEighths, type ScriptReport } from '@core/reports/script-report'
import type { ReactNode } from 'react'
import { useTranslate } from '../../data/locale'
import { Section } from '../../ui/Page'
import { Legend } from './Legend'
import styles from './reports.module.css'
import { useFirstFew } from './use-first-few'

export function LocationChart({ report, actions }: { report: ScriptReport; actions: ReactNode }) {
  const t = useTranslate()
  const [shown, toggle] = useFirstFew(report.locations)
  const most = totalEighths(report.locations[0]!)
  return (
    <Section
      title={t(m.locations)}
      actions={
        <>
          <Legend report={report} />
          {actions}
        </>
      }
    >
      <div className={styles.sheet}>
        <ul className={styles.stacks}>
          {shown.map((location) => {
            const parts = DAYLIGHTS.filter((daylight) => location.eighths[daylight] > 0)
            const detail = [
              t(bibleMessages.sceneCount, { count: location.scenes }),
              ...parts.map((part) => `${t(m[part])} ${writeEighths(location.eighths[part])}`),
            ].join(' · ')
            return (
              <li key={location.name} title={`${location.name} · ${detail}`}>
                <span>{location.name}</span>
                <span className={styles.stack} style={{ width: `${(100 * totalEighths(location)) / most}%` }}>
                  {parts.map((part) => (
                    <span key={part} data-daylight={part} style={{ flexGrow: location.eighths[part] }} />
                  ))}
                </span>
                <span className={styles.number}>{writeEighths(totalEighths(location))}</span>
                <span className="visually-hidden">{detail}</span>
              </li>
            )
          })}
        </ul>
        {toggle}
      </div>
    </Section>
  )
}
