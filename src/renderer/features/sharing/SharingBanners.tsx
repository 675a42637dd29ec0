import { accountMessages } from '@core/i18n/messages/account'
import { sharingMessages as m } from '@core/i18n/messages/sharing'
import { uiMessages } from '@core/i18n/messages/ui'
import type { OutputOf } from '@core/protocol/operations'
import { X } from 'lucide-react'
import { useTranslate } from '../../data/locale'
import { openPage } from '../../data/navigation'
import { call } from '../../data/operations'
import { Banner } from '../../ui/Banner'
import { Button, IconButton } from '../../ui/Button'
import { showError } from '../../ui/toast'
import styles from './sharing.module.css'
import { STATES } from './status'

/** Above the page: what the writer must know or do about a shared project. */
export function SharingBanners({ projectId, state, notice }: { projectId: string } & OutputOf<'get_sync_status'>) {
  const t = useTranslate()
  const stuck = state !== 'local' && STATES[state].needsWriter && STATES[state].note
  if (!notice && !stuck) return null
  const dismiss = () => void call('dismiss_sharing_notice', { project_id: projectId }).catch(showError)
  const signIn = <Button onPress={() => openPage('account')}>{t(accountMessages.signIn)}</Button>
  return (
    <div className={styles.banners}>
      {notice && (
        <Banner actions={<IconButton icon={X} label={t(uiMessages.close)} onPress={dismiss} />}>{t(m[notice])}</Banner>
      )}
      {stuck && (
        <Banner tone="warning" actions={state === 'signedOut' && signIn}>
          {t(stuck)}
        </Banner>
      )}
    </div>
  )
}
