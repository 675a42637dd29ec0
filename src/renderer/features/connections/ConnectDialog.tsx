import { AI_APPS, type AiAppId } from '@core/access/ai-apps'
import { DEFAULT_GRANT } from '@core/access/grant'
import { connectionMessages as m } from '@core/i18n/messages/connections'
import { uiMessages } from '@core/i18n/messages/ui'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { ErrorBanner } from '../../ui/Banner'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import { GrantFields } from './GrantFields'
import { SetupDialog } from './SetupDialog'

/** First what the app may do, then how to set it up. */
export function ConnectDialog({ kind, onClose }: { kind?: AiAppId; onClose: () => void }) {
  const t = useTranslate()
  const [name, setName] = useState(kind ? AI_APPS[kind].name : '')
  const [grant, setGrant] = useState(DEFAULT_GRANT)
  const [state, setState] = useState<{ adding?: true; added?: { app_id: string; token: string }; error?: unknown }>({})

  if (state.added) {
    return (
      <SetupDialog kind={kind} name={name} appId={state.added.app_id} token={state.added.token} onClose={onClose} />
    )
  }

  const add = () => {
    setState({ adding: true })
    call('add_app', { name, grant }).then(
      (added) => setState({ added }),
      (error: unknown) => setState({ error }),
    )
  }
  return (
    <Dialog
      title={kind ? t(m.connectNamed, { name }) : t(m.connectApp)}
      onClose={onClose}
      action={{ label: t(m.next), onAction: add, isDisabled: !name.trim() || state.adding }}
    >
      {!kind && (
        <TextField
          label={t(uiMessages.name)}
          description={t(m.nameNote)}
          autoFocus
          maxLength={80}
          value={name}
          onChange={setName}
        />
      )}
      <GrantFields grant={grant} onChange={(changes) => setGrant({ ...grant, ...changes })} />
      <ErrorBanner error={state.error} />
    </Dialog>
  )
}
