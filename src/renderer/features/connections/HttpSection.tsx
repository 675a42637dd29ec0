import { connectionMessages as m } from '@core/i18n/messages/connections'
import type { BridgeStatus } from '@core/protocol/bridge'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Banner } from '../../ui/Banner'
import { RowGroup, Section, SettingRow } from '../../ui/Page'
import { showError } from '../../ui/toast'
import { Switch } from '../../ui/Toggle'
import styles from './connections.module.css'
import { CopyButton } from '../../ui/CopyButton'

export function HttpSection({ http: { state, port, url } }: Pick<BridgeStatus, 'http'>) {
  const t = useTranslate()
  return (
    <Section title={t(m.http)} description={t(m.httpNote)}>
      {state === 'busy' && <Banner tone="warning">{t(m.portBusy, { port: String(port) })}</Banner>}
      {state === 'failed' && <Banner tone="warning">{t(m.portFailed)}</Banner>}
      <RowGroup>
        <SettingRow label={t(m.httpSwitch)} description={t(m.httpSwitchNote)}>
          <Switch
            label={t(m.httpSwitch)}
            hideLabel
            isSelected={state !== 'off'}
            onChange={(on) => void call('set_preferences', { httpTransport: on }).catch(showError)}
          />
        </SettingRow>
        {state === 'on' && (
          <SettingRow label={t(m.address)}>
            <code className={styles.address}>{url}</code>
            <CopyButton text={url} />
          </SettingRow>
        )}
      </RowGroup>
    </Section>
  )
}
