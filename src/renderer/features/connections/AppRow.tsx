import { SCOPES } from '@core/access/permissions'
import { busyAppMessages } from '@core/i18n/messages/busy-apps'
import { connectionMessages as m } from '@core/i18n/messages/connections'
import type { OutputOf } from '@core/protocol/operations'
import { KeyRound, Pause, Unplug } from 'lucide-react'
import { type CSSProperties, useState } from 'react'
import { useLocale, useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Badge } from '../../ui/Badge'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { hueColor } from '../../ui/HueDot'
import { MenuItem, MoreMenu } from '../../ui/Menu'
import { RelativeTime } from '../../ui/RelativeTime'
import { showError } from '../../ui/toast'
import styles from './connections.module.css'
import { SCOPE_WORDS } from './GrantFields'
import { ManageDialog } from './ManageDialog'
import { setPaused } from './pause'
import { useProjects } from './projects'
import { RenewDialog } from './RenewDialog'

export function Monogram({ name }: { name: string }) {
  // "VS Code" gives VS, "Claude Code" CC, "Cursor" Cu, and a Chinese name its first character.
  const capitals = name.match(/\p{Lu}/gu) ?? []
  const initials = (capitals.length > 1 ? capitals : [...name]).slice(0, capitals.length > 0 ? 2 : 1)
  return (
    <span aria-hidden className={styles.monogram} style={{ '--hue': hueColor(name) } as CSSProperties}>
      {initials}
    </span>
  )
}

export function AppRow({ app, isLive }: { app: OutputOf<'list_apps'>['apps'][number]; isLive: boolean }) {
  const t = useTranslate()
  const list = new Intl.ListFormat(useLocale(), { style: 'narrow' })
  const projects = useProjects()
  const [dialog, setDialog] = useState<'manage' | 'renew' | 'disconnect'>()
  const close = () => setDialog(undefined)
  const { app_id, name, grant, last_used_at } = app

  const permissions = SCOPES.filter((scope) => grant.scopes.includes(scope)).map((scope) => t(SCOPE_WORDS[scope][0]))
  const count = projects.filter(({ project_id }) => grant.projectIds?.includes(project_id)).length
  const summary = [
    list.format(permissions) || t(m.noPermissions),
    grant.projectIds ? t(m.projectCount, { count }) : t(m.allProjects),
    ...(grant.approveInAppOnly ? [t(m.approveOnly)] : []),
  ]

  return (
    <fieldset aria-label={name} className={styles.app}>
      <Monogram name={name} />
      <div className={styles.appText}>
        <div className={styles.appName}>
          {name}
          {grant.pausedBy ? (
            <Badge tone="warning">{t(busyAppMessages.paused)}</Badge>
          ) : (
            isLive && <Badge tone="success">{t(m.connected)}</Badge>
          )}
        </div>
        <p>{summary.join(' · ')}</p>
        <p>
          {last_used_at ? t(m.lastUsed) : t(m.neverUsed)} {last_used_at && <RelativeTime time={last_used_at} />}
        </p>
      </div>
      {grant.pausedBy && (
        <Button onPress={() => void setPaused(app_id, null).catch(showError)}>{t(busyAppMessages.resume)}</Button>
      )}
      <Button aria-label={t(m.manageNamed, { name })} onPress={() => setDialog('manage')}>
        {t(m.manage)}
      </Button>
      <MoreMenu name={name}>
        {!grant.pausedBy && (
          <MenuItem
            icon={Pause}
            label={t(busyAppMessages.pause)}
            onAction={() => void setPaused(app_id, 'writer').catch(showError)}
          />
        )}
        <MenuItem icon={KeyRound} label={t(m.setUpAgain)} onAction={() => setDialog('renew')} />
        <MenuItem icon={Unplug} label={t(m.disconnect)} danger onAction={() => setDialog('disconnect')} />
      </MoreMenu>

      {dialog === 'manage' && <ManageDialog appId={app_id} name={name} grant={grant} onClose={close} />}
      {dialog === 'renew' && <RenewDialog appId={app_id} name={name} onClose={close} />}
      {dialog === 'disconnect' && (
        // Its key is kept only as a hash, so there can be no Undo for this.
        <Dialog
          title={t(m.disconnectNamed, { name })}
          size="small"
          onClose={close}
          action={{
            label: t(m.disconnect),
            danger: true,
            onAction: () => void call('disconnect_app', { app_id }).catch(showError),
          }}
        >
          <p>{t(m.disconnectNote)}</p>
        </Dialog>
      )}
    </fieldset>
  )
}
