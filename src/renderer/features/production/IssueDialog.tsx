import { dayOf } from '@core/i18n/local-day'
import { phrase } from '@core/i18n/message'
import { productionMessages as m } from '@core/i18n/messages/production'
import { uiMessages } from '@core/i18n/messages/ui'
import { nextSet, openSet } from '@core/production/revision-sets'
import { useState } from 'react'
import { localeStore, useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import { Checkbox } from '../../ui/Toggle'
import { showError, toast } from '../../ui/toast'
import { productionDialog, type DialogProps } from './dialogs'
import styles from './production.module.css'
import { readSummary } from './summary'
import { scriptOf, useProduction } from './use-production'

export function IssueDialog({ link, onClose }: DialogProps) {
  const t = useTranslate()
  const production = useProduction(link.doc)
  const [set] = useState(() => openSet(production)!)
  const [pages] = useState(() => readSummary(link.doc).pagesOfSet(set.id))
  const [name, setName] = useState(set.name)
  const [date, setDate] = useState(() => dayOf(Date.now()))
  const [startsNext, setStartsNext] = useState(true)
  const issue = () => {
    onClose()
    const exportPages = () => productionDialog.set({ name: 'export', what: 'revised', setId: set.id })
    call('issue_revision', { ...scriptOf(link), name, date, start_next: startsNext }).then(
      () =>
        toast(
          phrase(m.setIssued, { set: name }),
          pages.length > 0 ? { label: m.exportPages, onAction: exportPages } : undefined,
        ),
      showError,
    )
  }
  const hasDate = /^\d{4}-/.test(date)
  // A co-writer may have issued it since the dialog opened.
  const isReady = name.trim() !== '' && hasDate && openSet(production)?.id === set.id
  // The field orders day and month as the system does, which may not be the interface's way.
  const dateInWords = hasDate
    ? new Date(date).toLocaleDateString(localeStore.get(), { dateStyle: 'long', timeZone: 'UTC' })
    : undefined
  return (
    <Dialog
      size="small"
      title={t(m.issueSet, { set: set.name })}
      onClose={onClose}
      action={{ label: t(m.issue), onAction: issue, isDisabled: !isReady }}
    >
      <p>{t(m.pagesOfSet, { count: pages.length, pages: pages.join(', ') })}</p>
      <div className={styles.pair}>
        <TextField label={t(uiMessages.name)} value={name} onChange={setName} maxLength={40} autoFocus />
        <TextField label={t(m.date)} type="date" description={dateInWords} value={date} onChange={setDate} />
      </div>
      <Checkbox
        label={t(m.thenStart, { set: nextSet(production, localeStore.get()).name })}
        isSelected={startsNext}
        onChange={setStartsNext}
      />
      <p className={styles.note}>{t(m.issueNote)}</p>
    </Dialog>
  )
}
