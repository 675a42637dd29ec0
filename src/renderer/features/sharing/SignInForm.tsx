import { accountMessages as m } from '@core/i18n/messages/account'
import { serverRefusals } from '@core/i18n/messages/server-refusals'
import { parseAddress } from '@core/sync/address'
import { MIN_PASSWORD_LENGTH } from '@core/sync/server-api'
import { useState, type SubmitEvent } from 'react'
import { useTranslate } from '../../data/locale'
import { openPlace } from '../../data/navigation'
import { call } from '../../data/operations'
import { ErrorBanner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Segmented } from '../../ui/Choice'
import { TextField } from '../../ui/TextField'
import { toast } from '../../ui/toast'
import { Checkbox } from '../../ui/Toggle'
import styles from './sharing.module.css'
import { useRequest } from '../../data/use-request'

const MODES = {
  signIn: { operation: 'sign_in', label: m.signIn },
  signUp: { operation: 'sign_up', label: m.signUp },
  reset: { operation: 'reset_password', label: m.setPassword },
} as const

export function SignInForm({ last }: { last?: { server: string; user: { email: string } } }) {
  const t = useTranslate()
  const { send, pending, error } = useRequest()
  const [mode, setMode] = useState<keyof typeof MODES>('signIn')
  const [fields, setFields] = useState({
    server: last?.server ?? '',
    email: last?.user.email ?? '',
    name: '',
    password: '',
    code: '',
  })
  /** The one server that the writer allowed without encryption. */
  const [allowed, setAllowed] = useState(last?.server)
  const address = parseAddress(fields.server)
  const request = { ...fields, allow_unencrypted: address !== undefined && allowed === address.url }
  const field = (name: keyof typeof fields) => ({
    value: fields[name],
    onChange: (value: string) => setFields({ ...fields, [name]: value }),
    spellCheck: 'false',
  })

  function changeServer(server: string) {
    // Most people who come with an invitation have no account yet.
    if (!last && !address?.code && parseAddress(server)?.code) setMode('signUp')
    setFields({ ...fields, server })
  }

  function submit(event: SubmitEvent) {
    event.preventDefault()
    send(async () => {
      const { project_id } = await call(MODES[mode].operation, request)
      if (project_id) openPlace({ projectId: project_id })
      else if (address?.code) toast(m.joinedEarly)
    })
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <Segmented
        label={t(m.account)}
        hideLabel
        options={(['signIn', 'signUp'] as const).map((id) => ({ id, label: t(MODES[id].label) }))}
        value={mode === 'reset' ? null : mode}
        onChange={setMode}
      />
      <TextField label={t(m.server)} placeholder="write.example.com" {...field('server')} onChange={changeServer} />
      {address?.exposed && (
        <Checkbox
          label={t(m.allowUnencrypted)}
          description={t(serverRefusals.unencrypted)}
          isSelected={request.allow_unencrypted}
          onChange={(yes) => setAllowed(yes ? address.url : undefined)}
        />
      )}
      {mode === 'signUp' && <TextField label={t(m.name)} autoComplete="name" maxLength={100} {...field('name')} />}
      <TextField label={t(m.email)} inputMode="email" autoComplete="email" {...field('email')} />
      {mode === 'reset' && (
        <div className={styles.inline}>
          <TextField label={t(m.code)} {...field('code')} />
          <Button onPress={() => send(() => call('request_password_code', request).then(() => toast(m.codeMailed)))}>
            {t(m.mailCode)}
          </Button>
        </div>
      )}
      <TextField
        label={t(mode === 'reset' ? m.newPassword : m.password)}
        description={mode === 'signIn' ? undefined : t(m.passwordNote, { length: MIN_PASSWORD_LENGTH })}
        type="password"
        maxLength={128}
        autoComplete={mode === 'signIn' ? 'current-password' : 'new-password'}
        {...field('password')}
      />
      {mode === 'signUp' && !address?.code && (
        <TextField label={t(m.code)} description={t(m.codeNote)} {...field('code')} />
      )}
      <ErrorBanner error={error} />
      <div className={styles.buttons}>
        <Button type="submit" variant="primary" isPending={pending}>
          {t(MODES[mode].label)}
        </Button>
        {mode === 'signIn' && (
          <Button variant="quiet" onPress={() => setMode('reset')}>
            {t(m.forgot)}
          </Button>
        )}
      </div>
    </form>
  )
}
