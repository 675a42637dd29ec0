import { accountMessages } from '@core/i18n/messages/account'
import { sharingMessages as m } from '@core/i18n/messages/sharing'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { openPage } from '../../data/navigation'
import { call, useOperation } from '../../data/operations'
import { Banner, ErrorBanner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { InviteForm } from './InviteForm'
import { PeopleList } from './PeopleList'
import { STATES } from './status'
import { useRequest } from '../../data/use-request'
import { useSyncStatus } from './use-sync-status'

export function ShareDialog({ projectId, onClose }: { projectId: string; onClose: () => void }) {
  const t = useTranslate()
  const request = { project_id: projectId }
  const signedIn = useOperation('get_account', {}, ['account']).data
  const project = useOperation('list_library', request, ['projects']).data?.projects[0]
  const status = useSyncStatus(projectId)
  const people = useOperation('list_people', request, ['members']).data?.people ?? []
  const { send, error } = useRequest()
  const [ending, setEnding] = useState<'leave' | 'unshare'>()
  if (!signedIn || !project || !status) return null
  const { account } = signedIn
  const title = t(m.shareTitle, { title: project.title })

  if (!account || account.connection === 'signedOut' || status.state === 'signedOut') {
    const action = { label: t(accountMessages.signIn), onAction: () => openPage('account') }
    return (
      <Dialog title={title} onClose={onClose} action={action}>
        <p>{t(status.state === 'local' ? m.needsAccount : accountMessages.signInAgain)}</p>
      </Dialog>
    )
  }

  if (status.state === 'local') {
    const action = { label: t(m.startSharing), onAction: () => send(() => call('share_project', request)) }
    return (
      <Dialog title={title} onClose={onClose} action={action}>
        <p>{t(m.onlyHere, { server: account.server })}</p>
        <ErrorBanner error={error} />
      </Dialog>
    )
  }

  if (ending) {
    const end = () =>
      call(`${ending}_project`, request).then(() => (ending === 'leave' ? openPage('library') : onClose()))
    const action = { label: t(m[ending]), danger: true, onAction: () => send(end) }
    return (
      <Dialog key={ending} title={t(m[ending])} onClose={() => setEnding(undefined)} action={action}>
        <p>{t(m[`${ending}Warning`])}</p>
        <ErrorBanner error={error} />
      </Dialog>
    )
  }

  const owns = status.role === 'owner'
  const online = account.connection === 'online'
  const isLastOwner = owns && people.filter(({ role }) => role === 'owner').length === 1
  const ways = (['leave', 'unshare'] as const).filter((way) => (way === 'leave' ? !isLastOwner : owns))
  const footer = ways.map((way) => (
    <Button key={way} variant="quiet" onPress={() => setEnding(way)}>
      {t(m[way])}
    </Button>
  ))
  return (
    <Dialog title={title} onClose={onClose} footer={online && footer}>
      {!online && <Banner>{t(STATES[status.state].note)}</Banner>}
      {online && owns && <InviteForm projectId={projectId} sendsMail={account.sends_mail} />}
      <PeopleList projectId={projectId} people={people} manages={online && owns} />
    </Dialog>
  )
}
