import { connectionMessages as m } from '@core/i18n/messages/connections'
import { creditMessages } from '@core/i18n/messages/credits'
import { Activity } from 'lucide-react'
import { useLocale, useTranslate } from '../../data/locale'
import { useOperation } from '../../data/operations'
import { Badge } from '../../ui/Badge'
import { EmptyState } from '../../ui/EmptyState'
import styles from './connections.module.css'
import { useProjects } from './projects'

export function CallLog({ appId }: { appId: string }) {
  const t = useTranslate()
  const when = new Intl.DateTimeFormat(useLocale(), {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  })
  const calls = useOperation('list_app_calls', { app_id: appId }, ['apps']).data?.calls
  const titles = new Map(useProjects().map(({ project_id, title }) => [project_id, title]))
  if (!calls) return null
  if (calls.length === 0) return <EmptyState icon={Activity} text={t(m.noCalls)} />

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section tabIndex={0} aria-label={t(m.activity)} className={styles.calls}>
      <table>
        <caption>{t(m.callsNote)}</caption>
        <thead>
          <tr>
            {[creditMessages.when, m.tool, m.project, m.result].map((heading) => (
              <th key={heading.en}>{t(heading)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {calls.map(({ at, name, project_id = '', outcome }, index) => (
            <tr key={calls.length - index}>
              <td>{when.format(new Date(at))}</td>
              <td>
                <code>{name}</code>
                {outcome !== 'ok' && <small>{outcome}</small>}
              </td>
              <td>{titles.get(project_id)}</td>
              <td>{outcome === 'ok' ? t(m.callDone) : <Badge tone="warning">{t(m.callRefused)}</Badge>}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
