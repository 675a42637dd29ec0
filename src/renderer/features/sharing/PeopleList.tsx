import type { Role } from '@core/access/permissions'
import { roleNames } from '@core/i18n/messages/role-names'
import { sharingMessages as m } from '@core/i18n/messages/sharing'
import type { OutputOf } from '@core/protocol/operations'
import { Link, Mail, X } from 'lucide-react'
import { useTranslate } from '../../data/locale'
import { call, useOperation } from '../../data/operations'
import { Avatar } from '../../ui/Avatar'
import { ErrorBanner } from '../../ui/Banner'
import { IconButton } from '../../ui/Button'
import { RoleSelect } from './RoleSelect'
import styles from './sharing.module.css'
import { useRequest } from '../../data/use-request'

interface PeopleListProps {
  projectId: string
  people: OutputOf<'list_people'>['people']
  manages: boolean
}

export function PeopleList({ projectId: project_id, people, manages }: PeopleListProps) {
  const t = useTranslate()
  const { send, error } = useRequest()
  const invited = useOperation('list_invitations', { project_id }, ['members'], { enabled: manages }).data?.invitations
  const setRole = (user_id: string, role: Role | null) => send(() => call('set_role', { project_id, user_id, role }))
  return (
    <>
      <ul aria-label={t(m.people)} className={styles.people}>
        {people.map((person) => (
          <li key={person.id}>
            <Avatar person={person} />
            <div className={styles.who}>
              <div>{person.is_you ? t(m.you, { name: person.name }) : person.name}</div>
              <div className={styles.note}>{person.email}</div>
            </div>
            {manages ? (
              <RoleSelect
                label={t(m.roleOf, { name: person.name })}
                value={person.role}
                onChange={(role) => setRole(person.id, role)}
              />
            ) : (
              <span className={styles.note}>{t(roleNames[person.role])}</span>
            )}
            {manages && person.is_you && <span className={styles.noButton} />}
            {manages && !person.is_you && (
              <IconButton
                icon={X}
                label={t(m.remove, { name: person.name })}
                onPress={() => setRole(person.id, null)}
              />
            )}
          </li>
        ))}
        {manages &&
          invited?.map(({ id, email, role, expires_at }) => (
            <li key={id}>
              <span className={styles.invited}>{email ? <Mail /> : <Link />}</span>
              <div className={styles.who}>
                <div>{email ?? t(m.linkInvitation)}</div>
                <div className={styles.note}>{t(m.invitedUntil, { date: new Date(expires_at) })}</div>
              </div>
              <span className={styles.invitedRole}>{t(roleNames[role])}</span>
              <IconButton
                icon={X}
                label={t(m.revoke)}
                onPress={() => send(() => call('revoke_invitation', { project_id, invitation_id: id }))}
              />
            </li>
          ))}
      </ul>
      <ErrorBanner error={error} />
    </>
  )
}
