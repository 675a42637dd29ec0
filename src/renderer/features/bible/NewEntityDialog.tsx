import { oneLine } from '@core/document/one-line'
import { bibleMessages as m } from '@core/i18n/messages/bible'
import { uiMessages } from '@core/i18n/messages/ui'
import type { EntityKind } from '@core/project/bible/entity'
import { nameProblem } from '@core/project/bible/entity-names'
import { addEntity } from '@core/project/bible/stored-entities'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { openEntity } from '../../data/story-places'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import { KINDS, type BibleProps } from './entries'

export function NewEntityDialog(props: BibleProps & { kind: EntityKind; onClose: () => void }) {
  const { projectId, link, bible, kind, onClose } = props
  const t = useTranslate()
  const [typed, setTyped] = useState('')
  const name = oneLine(typed)
  const problem = nameProblem(bible, kind, name)
  const add = () => {
    onClose()
    openEntity(projectId, addEntity(link.doc, kind, name))
  }
  return (
    <Dialog
      title={t(KINDS[kind].add)}
      size="small"
      onClose={onClose}
      action={{ label: t(m.add), onAction: add, isDisabled: problem !== undefined }}
    >
      <TextField
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- the dialog's one field
        autoFocus
        label={t(uiMessages.name)}
        value={typed}
        onChange={setTyped}
        error={name && problem && t(problem.message, problem.values)}
      />
    </Dialog>
  )
}
