import { oneLine } from '@core/document/one-line'
import { phrase } from '@core/i18n/message'
import { bibleMessages as m } from '@core/i18n/messages/bible'
import { uiMessages } from '@core/i18n/messages/ui'
import { nameProblem } from '@core/project/bible/entity-names'
import { listParts } from '@core/project/parts'
import type { NameHit } from '@core/project/bible/rename'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call, useOperation } from '../../data/operations'
import { partName } from '../../data/part-name'
import { ErrorBanner } from '../../ui/Banner'
import { Dialog } from '../../ui/Dialog'
import { NameHits } from '../../ui/NameHits'
import { TextField } from '../../ui/TextField'
import { showError } from '../../ui/toast'
import { Checkbox } from '../../ui/Toggle'
import { keepUndo } from '../../ui/undo-stack'
import styles from './bible.module.css'
import type { EntryProps } from './entries'

export function RenameDialog({
  projectId,
  projectType,
  link,
  bible,
  entity,
  onClose,
}: EntryProps & { onClose: () => void }) {
  const t = useTranslate()
  const [typed, setTyped] = useState(entity.name)
  const [choices, setChoices] = useState<Record<string, boolean>>({})
  const [failure, setFailure] = useState<unknown>()
  const [isBusy, setBusy] = useState(false)
  const target = { project_id: projectId, entity_id: entity.id }
  const { data, error, isFetchedAfterMount } = useOperation('find_name', target, ['manuscripts'])
  const hits = isFetchedAfterMount ? data?.hits : undefined
  const name = oneLine(typed)
  const isNew = name !== entity.name
  const problem = nameProblem(bible, entity.kind, name, entity.id)
  const isChosen = ({ key, sure }: NameHit) => choices[key] ?? sure
  const keys = hits?.filter(isChosen).map(({ key }) => key) ?? []

  const parts = new Map(listParts(link.doc).map((part) => [part.id, partName(t, projectType, part)]))
  const headingOf = ({ line, sure }: NameHit) => {
    if (!sure) return t(m.unsure)
    if (!line) return t(m.inThePlan)
    return [parts.size > 1 && parts.get(line.partId), line.scene?.toUpperCase()].filter(Boolean).join(' · ')
  }
  const rename = async () => {
    setBusy(true)
    const done = await call('rename_everywhere', { ...target, name, keys }).finally(() => setBusy(false))
    onClose()
    keepUndo(
      link.doc,
      () => call('undo_rename', done).catch(showError),
      phrase(m.renamed, { name, count: keys.length }),
    )
  }

  return (
    <Dialog
      title={t(m.renameNamed, { name: entity.name })}
      size="large"
      onClose={onClose}
      action={{
        label: t(uiMessages.rename),
        isDisabled: !hits || !isNew || isBusy || problem !== undefined,
        onAction: () => void rename().catch(setFailure),
      }}
    >
      <TextField
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- the dialog opens to type here
        autoFocus
        label={t(m.newName)}
        value={typed}
        onChange={setTyped}
        onFocus={({ target: field }) => isNew || field.select()}
        error={name && problem && t(problem.message, problem.values)}
      />
      <ErrorBanner error={failure ?? error} />
      {hits?.length === 0 && <p className={styles.hint}>{t(m.notMentioned)}</p>}
      {hits && hits.length > 0 && (
        <>
          <Checkbox
            label={t(m.chosenHits, { count: keys.length, total: hits.length })}
            isSelected={keys.length === hits.length}
            isIndeterminate={keys.length > 0 && keys.length < hits.length}
            onChange={(all) => setChoices(Object.fromEntries(hits.map(({ key }) => [key, all])))}
          />
          <NameHits
            hits={hits.toSorted((a, b) => Number(a.sure) - Number(b.sure))}
            name={isNew ? name : ''}
            headingOf={headingOf}
            choice={{ isChosen, choose: ({ key }, on) => setChoices({ ...choices, [key]: on }) }}
          />
        </>
      )}
    </Dialog>
  )
}
