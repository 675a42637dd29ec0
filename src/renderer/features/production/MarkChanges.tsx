import { productionMessages as m } from '@core/i18n/messages/production'
import { nextSet, openSet } from '@core/production/revision-sets'
import { Asterisk } from 'lucide-react'
import { useState } from 'react'
import type { DocumentLink } from '../../data/document-link'
import { useDocument } from '../../data/documents'
import { localeStore, useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { useOperation } from '../../data/operations'
import { useStore } from '../../data/store'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { Select } from '../../ui/Select'
import { markChanges } from './actions'
import type { DialogProps } from './dialogs'
import styles from './production.module.css'
import { scriptOf, useProduction } from './use-production'

const NOW = 'now'

function useSetName(link: DocumentLink): string {
  const production = useProduction(link.doc)
  const locale = useStore(localeStore)
  return (openSet(production) ?? nextSet(production, locale)).name
}

export function MarkChangesDialog({ link, onClose }: DialogProps) {
  const t = useTranslate()
  const set = useSetName(link)
  const part = { project_id: link.projectId, part_id: link.documentId }
  const versions = useOperation('list_history', part, ['versions']).data?.versions
  const [chosen, setChosen] = useState<string>()
  const [to, setTo] = useState(NOW)
  if (!versions) return null

  // The last draft that went out is what the crew holds.
  const usual = versions.find(({ reason }) => reason === 'revision_issued' || reason === 'named') ?? versions[0]
  const from = chosen ?? usual?.version_id
  const time = new Intl.DateTimeFormat(localeStore.get(), { dateStyle: 'medium', timeStyle: 'short' })
  const options = versions.map(({ version_id, name, created_at }) => ({
    id: version_id,
    label: [name, time.format(new Date(created_at))].filter(Boolean).join(' · '),
  }))
  const mark = () => {
    onClose()
    markChanges(scriptOf(link), from!, to === NOW ? undefined : to)
  }
  return (
    <Dialog
      size="small"
      title={t(m.markChangesTitle)}
      onClose={onClose}
      action={{ label: t(m.markAs, { set }), onAction: mark, isDisabled: from === undefined || from === to }}
    >
      <p className={styles.note}>{t(from === undefined ? m.noVersions : m.markChangesNote)}</p>
      {from !== undefined && (
        <>
          <Select label={t(m.from)} options={options} value={from} onChange={setChosen} />
          <Select label={t(m.to)} options={[{ id: NOW, label: t(m.now) }, ...options]} value={to} onChange={setTo} />
        </>
      )}
    </Dialog>
  )
}

interface Compared {
  fromVersionId: string
  toVersionId?: string
}

/** Beside a comparison of two versions. */
export function MarkChangesButton({ projectId, partId, ...versions }: WorkspaceProps & Compared) {
  const link = useDocument(projectId, partId)
  return link ? <MarkButton link={link} {...versions} /> : null
}

function MarkButton({ link, fromVersionId, toVersionId }: Compared & { link: DocumentLink }) {
  const t = useTranslate()
  const set = useSetName(link)
  if (useStore(link.readOnly)) return null
  return (
    <Button icon={Asterisk} onPress={() => markChanges(scriptOf(link), fromVersionId, toVersionId)}>
      {t(m.markAs, { set })}
    </Button>
  )
}
