import { reportMessages as m } from '@core/i18n/messages/reports'
import { DAYLIGHTS } from '@core/reports/daylight'
import type { ScriptReport } from '@core/reports/script-report'
import { useTranslate } from '../../data/locale'
import styles from './reports.module.css'

export function Legend({ report }: { report: ScriptReport }) {
  const t = useTranslate()
  return (
    <ul className={styles.legend}>
      {DAYLIGHTS.filter((daylight) => report.scenes.some((scene) => scene.daylight === daylight)).map((daylight) => (
        <li key={daylight} data-daylight={daylight}>
          {t(m[daylight])}
        </li>
      ))}
    </ul>
  )
}
