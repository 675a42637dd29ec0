import { creditNames } from '@core/i18n/messages/credit-names'
import { creditMessages as m } from '@core/i18n/messages/credits'
import { generationKindNames } from '@core/i18n/messages/generation-names'
import { uiMessages } from '@core/i18n/messages/ui'
import type { OutputOf } from '@core/protocol/operations'
import { useLocale, useTranslate } from '../../data/locale'
import { Badge } from '../../ui/Badge'
import { BarChart } from '../../ui/BarChart'
import { Button } from '../../ui/Button'
import { Section } from '../../ui/Page'
import styles from './credits.module.css'

type History = OutputOf<'get_credit_history'>

export function Charts({ days, apps }: Pick<History, 'days' | 'apps'>) {
  const t = useTranslate()
  const day = new Intl.DateTimeFormat(useLocale(), { month: 'short', day: 'numeric' })
  return (
    <Section title={t(m.lastDays)}>
      <div className={styles.charts}>
        <h3>{t(m.byDay)}</h3>
        <BarChart
          label={t(m.byDay)}
          layout="columns"
          bars={days.map(({ start, credits }) => ({ label: day.format(new Date(start)), value: credits }))}
        />
        <h3>{t(m.byApp)}</h3>
        <BarChart
          label={t(m.byApp)}
          bars={apps.map(({ name, credits }) => ({ label: name ?? t(uiMessages.you), value: credits, hue: name }))}
        />
      </div>
    </Section>
  )
}

export function Ledger({ entries, more, onMore }: Pick<History, 'entries' | 'more'> & { onMore: () => void }) {
  const t = useTranslate()
  const locale = useLocale()
  const time = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' })
  const signed = new Intl.NumberFormat(locale, { signDisplay: 'always' })
  return (
    <Section title={t(m.history)}>
      <div className={styles.ledger}>
        <table>
          <thead>
            <tr>
              {[m.when, m.what, m.who, creditNames.credits, m.balance].map((heading) => (
                <th key={heading.en} scope="col">
                  {t(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map(({ seq, at, type, credits, balance, kind, subject, app, maybe_billed }) => (
              <tr key={seq}>
                <td>{time.format(new Date(at))}</td>
                <td>
                  {t(kind ? generationKindNames[kind] : credits > 0 ? m.raised : m.lowered)}
                  {subject && ` · ${subject}`} {type === 'refund' && <Badge tone="success">{t(m.refund)}</Badge>}
                  {maybe_billed && <p className={styles.note}>{t(m.maybeBilled)}</p>}
                </td>
                <td>{app ?? t(uiMessages.you)}</td>
                <td>{signed.format(credits).replace('-', '−')}</td>
                <td>{balance.toLocaleString(locale)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {more && (
          <Button variant="quiet" onPress={onMore}>
            {t(m.showMore)}
          </Button>
        )}
      </div>
    </Section>
  )
}
