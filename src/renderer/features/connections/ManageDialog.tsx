import type { Grant } from '@core/access/grant'
import { connectionMessages as m } from '@core/i18n/messages/connections'
import { uiMessages } from '@core/i18n/messages/ui'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Segmented } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import { showError } from '../../ui/toast'
import { CallLog } from './CallLog'
import { GrantFields } from './GrantFields'

interface ManageProps {
  appId: string
  name: string
  grant: Grant
  onClose: () => void
}

/** Each change holds from the app's next call. */
export function ManageDialog({ appId, name, grant, onClose }: ManageProps) {
  const t = useTranslate()
  const [tab, setTab] = useState<'access' | 'activity'>('access')
  const [typedName, setTypedName] = useState(name)
  // Shown at once, so that a second quick tick builds on the first.
  const [changed, setChanged] = useState<Partial<Grant>>({})

  const change = (changes: Partial<Grant>) => {
    setChanged({ ...changed, ...changes })
    call('update_app', { app_id: appId, grant: changes }).catch((error: unknown) => {
      setChanged({})
      showError(error)
    })
  }
  const rename = (text: string) => {
    setTypedName(text)
    if (text.trim()) call('update_app', { app_id: appId, name: text }).catch(showError)
  }

  const tabs = [
    { id: 'access', label: t(m.access) },
    { id: 'activity', label: t(m.activity) },
  ] as const
  return (
    <Dialog title={name} onClose={onClose}>
      <Segmented label={t(m.manageNamed, { name })} hideLabel options={tabs} value={tab} onChange={setTab} />
      {tab === 'activity' ? (
        <CallLog appId={appId} />
      ) : (
        <>
          <TextField label={t(uiMessages.name)} maxLength={80} value={typedName} onChange={rename} />
          <GrantFields grant={{ ...grant, ...changed }} onChange={change} />
        </>
      )}
    </Dialog>
  )
}
