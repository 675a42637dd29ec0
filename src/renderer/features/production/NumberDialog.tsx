import { indexOf } from '@core/document/block-index'
import { sceneAt } from '@core/document/scenes'
import { productionMessages as m } from '@core/i18n/messages/production'
import { cleanNumber, numberProblem, setSceneNumber } from '@core/production/numbers'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { editDocument } from '../../editor/history'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import type { DialogProps } from './dialogs'

const PROBLEMS = { locked: m.numberLocked, taken: m.numberTaken, malformed: m.numberMalformed }

export function NumberDialog({ link: { doc }, headingId, onClose }: DialogProps & { headingId: string }) {
  const t = useTranslate()
  const [scene] = useState(() => sceneAt(indexOf(doc).blocks, indexOf(doc).positionOf(headingId)))
  const [typed, setTyped] = useState(scene?.block.attrs?.number ?? '')
  const problem = numberProblem(doc, headingId, cleanNumber(typed))
  const save = () => {
    editDocument(doc, () => setSceneNumber(doc, headingId, cleanNumber(typed)))
    onClose()
  }
  return (
    <Dialog
      size="small"
      title={scene?.heading.toUpperCase() || t(m.number)}
      onClose={onClose}
      action={{ label: t(m.setNumber), onAction: save, isDisabled: problem !== undefined }}
    >
      <TextField
        label={t(m.number)}
        description={problem ? undefined : t(m.numberNote)}
        error={problem && t(PROBLEMS[problem])}
        placeholder={scene?.number}
        value={typed}
        onChange={setTyped}
        isReadOnly={problem === 'locked'}
        autoFocus
      />
    </Dialog>
  )
}
