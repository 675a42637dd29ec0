import { phrase } from '@core/i18n/message'
import { backupMessages as m } from '@core/i18n/messages/backups'
import { connectionMessages } from '@core/i18n/messages/connections'
import { libraryMessages } from '@core/i18n/messages/library'
import { useState } from 'react'
import { useLocale, useTranslate } from '../../data/locale'
import { openPage, openPlace } from '../../data/navigation'
import { call, useOperation } from '../../data/operations'
import { ErrorBanner } from '../../ui/Banner'
import { Dialog } from '../../ui/Dialog'
import { showError, toast } from '../../ui/toast'
import { Checkbox } from '../../ui/Toggle'

function announce({ project_ids: [first, ...others] }: { project_ids: string[] }): void {
  if (first === undefined) return
  const onAction = () => (others.length > 0 ? openPage('library') : openPlace({ projectId: first }))
  toast(phrase(m.restored, { count: others.length + 1 }), { label: libraryMessages.open, onAction })
}

export function RestoreDialog({ backupId, date, onClose }: { backupId: number; date: string; onClose: () => void }) {
  const t = useTranslate()
  const locale = useLocale()
  const { data, error } = useOperation('read_backup', { backup_id: backupId }, [])
  const [chosen, setChosen] = useState<string[]>([])
  if (!data && !error) return null
  const projects = data?.projects ?? []

  const restore = () => {
    onClose()
    call('restore_backup', { backup_id: backupId, project_ids: chosen }).then(announce, showError)
  }
  return (
    <Dialog
      title={t(m.restoreFrom, { date })}
      onClose={onClose}
      action={{
        label: t(m.restoreCopies, { count: chosen.length }),
        onAction: restore,
        isDisabled: chosen.length === 0,
      }}
    >
      <ErrorBanner error={error} />
      {projects.length > 1 && (
        <Checkbox
          label={t(connectionMessages.allProjects)}
          isSelected={chosen.length === projects.length}
          isIndeterminate={chosen.length > 0 && chosen.length < projects.length}
          onChange={(all) => setChosen(all ? projects.map(({ project_id }) => project_id) : [])}
        />
      )}
      {projects.map(({ project_id: id, title, updated_at }) => (
        <Checkbox
          key={id}
          label={title}
          description={t(m.edited, {
            date: new Date(updated_at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
          })}
          isSelected={chosen.includes(id)}
          onChange={(isChosen) => setChosen(isChosen ? [...chosen, id] : chosen.filter((other) => other !== id))}
        />
      ))}
    </Dialog>
  )
}
