import { creditNames } from '@core/i18n/messages/credit-names'
import { creditMessages as m } from '@core/i18n/messages/credits'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { useOperation } from '../../data/operations'
import { Page } from '../../ui/Page'
import { AppRules } from './AppRules'
import { Balance, Unsettled } from './Balance'
import { Charts, Ledger } from './History'
import { Prices } from './Prices'
import { Providers } from './Providers'

export function CreditsPage() {
  const t = useTranslate()
  const [limit, setLimit] = useState(10)
  const history = useOperation('get_credit_history', { limit }, ['credits', 'apps'], { keepPrevious: true }).data
  const providers = useOperation('list_providers', {}, ['credits']).data
  const apps = useOperation('list_apps', {}, ['apps']).data?.apps
  if (!history || !providers || !apps) return null

  return (
    <Page title={t(creditNames.credits)} description={t(m.intro)}>
      {history.to_settle.map((generation) => (
        <Unsettled key={generation.generation_id} {...generation} />
      ))}
      <Balance balance={history.balance} />
      {history.apps.length > 0 && <Charts {...history} />}
      <Providers {...providers} />
      <AppRules apps={apps} spent={history.spent_last_24h} />
      {history.entries.length > 0 && <Ledger {...history} onMore={() => setLimit(limit + 100)} />}
      <Prices {...providers} />
    </Page>
  )
}
