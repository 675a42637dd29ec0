import { AI_APP_IDS, AI_APPS, type AiAppId } from '@core/access/ai-apps'
import { connectionMessages as m } from '@core/i18n/messages/connections'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Dialog } from '../../ui/Dialog'
import { Select } from '../../ui/Select'
import { showError } from '../../ui/toast'
import { SetupDialog } from './SetupDialog'

export function RenewDialog({ appId, name, onClose }: { appId: string; name: string; onClose: () => void }) {
  const t = useTranslate()
  const [kind, setKind] = useState<AiAppId | undefined>(AI_APP_IDS.find((id) => name.includes(AI_APPS[id].name)))
  const [token, setToken] = useState<string>()
  if (token) return <SetupDialog kind={kind} name={name} appId={appId} token={token} replacing onClose={onClose} />

  const renew = () => void call('renew_app_token', { app_id: appId }).then((made) => setToken(made.token), showError)
  return (
    <Dialog title={t(m.setUpAgain)} size="small" onClose={onClose} action={{ label: t(m.next), onAction: renew }}>
      <p>{t(m.setUpAgainNote, { name })}</p>
      <Select<AiAppId | 'other'>
        label={t(m.app)}
        options={[...AI_APP_IDS.map((id) => ({ id, label: AI_APPS[id].name })), { id: 'other', label: t(m.otherApp) }]}
        value={kind ?? 'other'}
        onChange={(id) => setKind(id === 'other' ? undefined : id)}
      />
    </Dialog>
  )
}
