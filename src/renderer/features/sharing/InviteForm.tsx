import type { Role } from '@core/access/permissions'
import { accountMessages } from '@core/i18n/messages/account'
import { sharingMessages as m } from '@core/i18n/messages/sharing'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { ErrorBanner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { CopyButton } from '../../ui/CopyButton'
import { TextField } from '../../ui/TextField'
import { RoleSelect } from './RoleSelect'
import styles from './sharing.module.css'
import { useRequest } from '../../data/use-request'

export function InviteForm({ projectId, sendsMail }: { projectId: string; sendsMail: boolean }) {
  const t = useTranslate()
  const [email, setEmail] = useState('')
  const [role, setRole] = useState<Role>('editor')
  const [made, setMade] = useState<{ link: string; mailed: boolean; email: string }>()
  const { send, pending, error } = useRequest()
  const invite = () =>
    send(async () => {
      setMade({ ...(await call('invite', { project_id: projectId, role, email })), email })
      setEmail('')
    })
  return (
    <div className={styles.stack}>
      <div className={styles.inline}>
        <TextField
          label={t(m.inviteEmail)}
          hideLabel
          placeholder={t(m.inviteEmail)}
          inputMode="email"
          autoFocus
          value={email}
          onChange={setEmail}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return event.continuePropagation()
            event.preventDefault()
            invite()
          }}
        />
        <RoleSelect label={t(m.role)} value={role} onChange={setRole} />
        <Button variant="primary" isPending={pending} onPress={invite}>
          {t(sendsMail && email.trim() ? m.invite : m.createLink)}
        </Button>
      </div>
      <ErrorBanner error={error} />
      {made && (
        <div className={styles.made}>
          <output>{made.mailed ? t(m.mailed, { email: made.email }) : t(m.sendItYourself)}</output>
          <div className={styles.inline}>
            <TextField label={t(accountMessages.invitationLink)} hideLabel isReadOnly value={made.link} />
            <CopyButton key={made.link} text={made.link} />
          </div>
        </div>
      )}
    </div>
  )
}
