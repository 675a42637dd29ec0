import { accountMessages as m } from '@core/i18n/messages/account'
import { serverRefusals } from '@core/i18n/messages/server-refusals'
import { sharingMessages } from '@core/i18n/messages/sharing'
import type { OutputOf } from '@core/protocol/operations'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { openPlace } from '../../data/navigation'
import { call, useOperation } from '../../data/operations'
import { Badge } from '../../ui/Badge'
import { Banner, ErrorBanner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Segmented } from '../../ui/Choice'
import { Page, RowGroup, Section, SettingRow } from '../../ui/Page'
import { TextField } from '../../ui/TextField'
import { showError, toast } from '../../ui/toast'
import styles from './sharing.module.css'
import { SignInForm } from './SignInForm'
import { useRequest } from '../../data/use-request'

type Account = NonNullable<OutputOf<'get_account'>['account']>

const signOut = () => void call('sign_out', {}).catch(showError)

export function AccountPage() {
  const t = useTranslate()
  const { data } = useOperation('get_account', {}, ['account'])
  if (!data) return null
  const { account, stays_signed_in } = data
  if (account && account.connection !== 'signedOut') return <SignedIn account={account} />
  return (
    <Page
      title={t(m.account)}
      description={t(account ? m.signInAgain : m.intro)}
      actions={account && <Button onPress={signOut}>{t(m.signOut)}</Button>}
    >
      <SignInForm key={account?.server} last={account} />
      {!stays_signed_in && <p className={styles.note}>{t(m.noKeyring)}</p>}
    </Page>
  )
}

function SignedIn({ account }: { account: Account }) {
  const t = useTranslate()
  const { user, plan, connection, projects_used: used } = account
  const limit = plan.project_limit
  const state =
    connection === 'online' ? m.connected : connection === 'connecting' ? m.connecting : sharingMessages.offline
  return (
    <Page title={t(m.account)}>
      {(connection === 'appTooOld' || connection === 'serverTooOld') && (
        <Banner tone="warning">{t(serverRefusals[connection])}</Banner>
      )}
      <Section title={user.name} description={user.email}>
        <RowGroup>
          <SettingRow label={account.server}>
            <Badge tone={connection === 'online' ? 'success' : 'neutral'}>{t(state)}</Badge>
          </SettingRow>
          <SettingRow label={t(m.plan, { name: plan.name })}>
            <span className={styles.note}>{limit === null ? t(m.used, { used }) : t(m.usedOf, { used, limit })}</span>
          </SettingRow>
          <SettingRow label={t(m.newProjects)} description={t(m.newProjectsNote)}>
            <Segmented
              label={t(m.newProjects)}
              hideLabel
              options={[
                { id: 'computer', label: t(m.thisComputer) },
                { id: 'account', label: t(m.theAccount) },
              ]}
              value={account.new_projects}
              onChange={(to) => void call('set_new_projects', { to }).catch(showError)}
            />
          </SettingRow>
          <SettingRow label={t(m.signOut)} description={t(m.signOutNote)}>
            <Button onPress={signOut}>{t(m.signOut)}</Button>
          </SettingRow>
        </RowGroup>
      </Section>
      <Section title={t(m.joinTitle)}>
        <JoinForm server={account.server} />
      </Section>
    </Page>
  )
}

function JoinForm({ server }: { server: string }) {
  const t = useTranslate()
  const [link, setLink] = useState('')
  const { send, pending, error } = useRequest()
  async function join() {
    const { project_id } = await call('join_project', { link })
    setLink('')
    if (project_id) openPlace({ projectId: project_id })
    else toast(m.joinedEarly)
  }
  return (
    <form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault()
        send(join)
      }}
    >
      <div className={styles.inline}>
        <TextField
          label={t(m.invitationLink)}
          hideLabel
          placeholder={`${server}/join#…`}
          value={link}
          onChange={setLink}
        />
        <Button type="submit" isPending={pending} isDisabled={!link.trim()}>
          {t(m.join)}
        </Button>
      </div>
      <ErrorBanner error={error} />
    </form>
  )
}
