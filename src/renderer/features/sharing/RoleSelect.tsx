import { ROLES, type Role } from '@core/access/permissions'
import { roleNames } from '@core/i18n/messages/role-names'
import { useTranslate } from '../../data/locale'
import { Select } from '../../ui/Select'
import styles from './sharing.module.css'

export function RoleSelect(props: { label: string; value: Role; onChange: (role: Role) => void }) {
  const t = useTranslate()
  return (
    <Select
      hideLabel
      className={styles.role}
      options={ROLES.map((id) => ({ id, label: t(roleNames[id]) }))}
      {...props}
    />
  )
}
