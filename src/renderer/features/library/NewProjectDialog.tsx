import { libraryMessages as m } from '@core/i18n/messages/library'
import { uiMessages } from '@core/i18n/messages/ui'
import { useState } from 'react'
import { useLocale, useTranslate } from '../../data/locale'
import { openPlace } from '../../data/navigation'
import { call } from '../../data/operations'
import { ErrorBanner } from '../../ui/Banner'
import { Segmented } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import { PROJECT_KINDS } from './project-kinds'

export function NewProjectDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate()
  const language = useLocale()
  const [kindId, setKindId] = useState(PROJECT_KINDS[0].id)
  const [title, setTitle] = useState('')
  const [attempt, setAttempt] = useState<{ busy?: true; error?: unknown }>({})

  const create = () => {
    const { type, series } = PROJECT_KINDS.find(({ id }) => id === kindId)!
    setAttempt({ busy: true })
    call('new_project', { title: title.trim() || t(uiMessages.untitled), type, series, language }).then(
      ({ project_id }) => {
        onClose()
        openPlace({ projectId: project_id })
      },
      (error: unknown) => setAttempt({ error }),
    )
  }
  return (
    <Dialog
      title={t(m.newProject)}
      onClose={onClose}
      action={{ label: t(m.create), onAction: create, isDisabled: attempt.busy }}
    >
      <TextField
        autoFocus
        label={t(m.title)}
        placeholder={t(uiMessages.untitled)}
        maxLength={300}
        value={title}
        onChange={setTitle}
      />
      <Segmented
        cards
        label={t(m.kind)}
        options={PROJECT_KINDS.map(({ id, label, note, icon }) => ({
          id,
          icon,
          label: t(label),
          description: t(note),
        }))}
        value={kindId}
        onChange={setKindId}
      />
      <ErrorBanner error={attempt.error} />
    </Dialog>
  )
}
