import { phrase } from '@core/i18n/message'
import { historyMessages as m } from '@core/i18n/messages/history'
import { uiMessages } from '@core/i18n/messages/ui'
import { useState } from 'react'
import { comparedStore } from '../../data/history'
import { useLocale, useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { call } from '../../data/operations'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import { showError, toast } from '../../ui/toast'
import { dateAndTime, type Version } from './versions'

/** Names a version or, without one, the text as it is now. */
export function NameDialog({
  projectId,
  partId,
  version,
  onClose,
}: WorkspaceProps & { version?: Version; onClose: () => void }) {
  const t = useTranslate()
  const locale = useLocale()
  const [name, setName] = useState('')
  const keep = () => {
    onClose()
    call('name_version', { project_id: projectId, part_id: partId, name, version_id: version?.version_id }).then(
      ({ version_id }) => {
        if (version) comparedStore.set({ ...comparedStore.get(), from: version_id })
        toast(phrase(m.kept, { name: name.trim() }))
      },
      showError,
    )
  }
  return (
    <Dialog
      size="small"
      title={version ? t(m.nameEarlier, { time: dateAndTime(locale, version) }) : t(m.nameNow)}
      onClose={onClose}
      action={{ label: t(m.keep), onAction: keep, isDisabled: !name.trim() }}
    >
      <TextField
        autoFocus
        label={t(uiMessages.name)}
        description={t(m.nameNote)}
        maxLength={300}
        value={name}
        onChange={setName}
      />
    </Dialog>
  )
}
