import { providerMessages as m } from '@core/i18n/messages/providers'
import type { OutputOf } from '@core/protocol/operations'
import { useEffect, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call, refresh } from '../../data/operations'
import { Badge } from '../../ui/Badge'
import { Banner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { RowGroup, Section, SettingRow } from '../../ui/Page'
import { showError } from '../../ui/toast'
import styles from './credits.module.css'
import { FAL_NAME, FalDialog, ServerDialog } from './ProviderDialogs'

export type ProviderList = OutputOf<'list_providers'>

export function Providers({ fal, server, system_voice, keys_are_kept, mistake }: ProviderList) {
  const t = useTranslate()
  const [dialog, setDialog] = useState<'fal' | 'server'>()
  const shared = { keysAreKept: keys_are_kept, onClose: () => setDialog(undefined) }
  // The writer may be back from editing providers.json.
  useEffect(() => {
    const look = () => refresh('credits')
    addEventListener('focus', look)
    return () => removeEventListener('focus', look)
  }, [])

  const row = (id: 'fal' | 'server', name: string, note: string, key: ProviderList['fal']['key'] | undefined) => (
    <SettingRow
      label={
        <span className={styles.named}>
          {name}
          {key && (
            <Badge tone={key === 'saved' && !keys_are_kept ? 'warning' : 'success'}>
              {t(key === 'environment' ? m.fromEnvironment : key === 'saved' && !keys_are_kept ? m.thisRun : m.ready)}
            </Badge>
          )}
        </span>
      }
      description={note}
    >
      <Button aria-label={t(key ? m.changeNamed : m.setUpNamed, { name })} onPress={() => setDialog(id)}>
        {t(key ? m.change : m.setUp)}
      </Button>
    </SettingRow>
  )

  return (
    <Section title={t(m.providers)} description={t(m.intro)}>
      {mistake && (
        <Banner
          tone="danger"
          actions={
            <Button onPress={() => void call('show_provider_file', {}).catch(showError)}>{t(m.showFile)}</Button>
          }
        >
          {t(m.fileMistake, { mistake })}
        </Banner>
      )}
      <RowGroup>
        {row('fal', FAL_NAME, t(m.falNote), fal.key === 'none' ? undefined : fal.key)}
        {row('server', t(m.server), server?.address ?? t(m.serverNote), server?.key)}
        <SettingRow
          label={
            <span className={styles.named}>
              {t(m.systemVoice)}
              {system_voice && <Badge tone="success">{t(m.ready)}</Badge>}
            </span>
          }
          description={t(system_voice ? m.systemVoiceNote : m.installVoice)}
        />
      </RowGroup>
      {dialog === 'fal' && <FalDialog {...shared} hasKey={fal.key === 'saved'} />}
      {dialog === 'server' && <ServerDialog {...shared} server={server} />}
    </Section>
  )
}
