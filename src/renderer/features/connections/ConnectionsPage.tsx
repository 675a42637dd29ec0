import { AI_APP_IDS, AI_APPS, type AiAppId } from '@core/access/ai-apps'
import { commandMessages } from '@core/i18n/messages/commands'
import { connectionMessages as m } from '@core/i18n/messages/connections'
import { Plus } from 'lucide-react'
import { useState } from 'react'
import { Button as AriaButton } from 'react-aria-components/Button'
import { useTranslate } from '../../data/locale'
import { useOperation } from '../../data/operations'
import { Page, RowGroup, Section } from '../../ui/Page'
import { AppRow, Monogram } from './AppRow'
import { ConnectDialog } from './ConnectDialog'
import styles from './connections.module.css'
import { HiddenProjects } from './HiddenProjects'
import { HttpSection } from './HttpSection'

export function ConnectionsPage() {
  const t = useTranslate()
  const apps = useOperation('list_apps', {}, ['apps']).data?.apps
  const status = useOperation('get_bridge_status', {}, ['apps']).data
  const [connecting, setConnecting] = useState<{ kind?: AiAppId }>()
  if (!apps || !status) return null

  return (
    <Page title={t(commandMessages.connectedApps)} description={t(m.intro)}>
      {apps.length > 0 && (
        <Section title={t(m.yourApps)}>
          <RowGroup>
            {apps.map((app) => (
              <AppRow key={app.app_id} app={app} isLive={status.live_app_ids.includes(app.app_id)} />
            ))}
          </RowGroup>
        </Section>
      )}
      <Section title={t(m.connectApp)}>
        <div className={styles.tiles}>
          {AI_APP_IDS.map((kind) => (
            <AriaButton key={kind} className={styles.tile} onPress={() => setConnecting({ kind })}>
              <Monogram name={AI_APPS[kind].name} />
              {AI_APPS[kind].name}
            </AriaButton>
          ))}
          <AriaButton className={styles.tile} onPress={() => setConnecting({})}>
            <span className={styles.monogram}>
              <Plus />
            </span>
            {t(m.otherApp)}
          </AriaButton>
        </div>
      </Section>
      <HttpSection http={status.http} />
      <HiddenProjects />
      {connecting && <ConnectDialog kind={connecting.kind} onClose={() => setConnecting(undefined)} />}
    </Page>
  )
}
