import { isSameDay } from '@core/history/thinning'
import { historyMessages as m } from '@core/i18n/messages/history'
import { uiMessages } from '@core/i18n/messages/ui'
import { listParts, partsOf } from '@core/project/parts'
import { Bookmark, BookmarkPlus, Undo2 } from 'lucide-react'
import { useState } from 'react'
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components/ListBox'
import type * as Y from 'yjs'
import { useDocument, useDocValue } from '../../data/documents'
import { comparedStore } from '../../data/history'
import { useLocale, useTranslate } from '../../data/locale'
import { openPlace, type WorkspaceProps } from '../../data/navigation'
import { Button, CommandButton, IconButton } from '../../ui/Button'
import { PaneHeading } from '../../ui/Page'
import { restorePart } from '../../ui/PartList'
import { PartSelect } from '../../ui/PartSelect'
import { showError } from '../../ui/toast'
import { Checkbox } from '../../ui/Toggle'
import styles from './history.module.css'
import { useCanEdit } from '../../data/use-can-edit'
import { useHistory, versionTitle, type Version } from './versions'

const AT_ONCE = 150

const removedParts = (project: Y.Doc) =>
  partsOf(project)
    .all()
    .filter((part) => part.removed)

export function VersionList(workspace: WorkspaceProps) {
  const t = useTranslate()
  const locale = useLocale()
  const { projectId } = workspace
  const project = useDocument(projectId, projectId)?.doc
  const canEdit = useCanEdit(projectId)
  const { versions = [], from, to } = useHistory(workspace)
  const [isNamedOnly, setNamedOnly] = useState(false)
  const [most, setMost] = useState(AT_ONCE)
  const [now] = useState(Date.now)

  const wanted = versions.filter(({ reason }) => !isNamedOnly || reason === 'named' || reason === 'revision_issued')
  const dayName = new Intl.DateTimeFormat(locale, { dateStyle: 'long' })
  const days = Map.groupBy(wanted.slice(0, most), ({ created_at }) =>
    isSameDay(Date.parse(created_at), now) ? t(uiMessages.today) : dayName.format(Date.parse(created_at)),
  )
  return (
    <div className={styles.navigator}>
      {project && <PartChoice {...workspace} project={project} />}
      <PaneHeading
        title={t(m.versions)}
        actions={canEdit && <CommandButton command="version.name" icon={BookmarkPlus} />}
      />
      {versions.length > 0 && (
        <div className={styles.control}>
          <Checkbox label={t(m.namedOnly)} isSelected={isNamedOnly} onChange={setNamedOnly} />
        </div>
      )}
      {wanted.length > 0 && (
        <ListBox
          aria-label={t(m.versions)}
          className={styles.versions}
          selectionMode="single"
          selectionBehavior="replace"
          disallowEmptySelection
          selectedKeys={from ? [from.version_id] : []}
          onSelectionChange={([id]) => comparedStore.set({ from: String(id), to: to?.version_id })}
        >
          {[...days].map(([day, ofDay]) => (
            <ListBoxSection key={day} id={day}>
              <Header className={styles.day}>{day}</Header>
              {ofDay.map((version) => (
                <VersionRow key={version.version_id} version={version} />
              ))}
            </ListBoxSection>
          ))}
        </ListBox>
      )}
      {wanted.length > most && (
        <Button variant="quiet" onPress={() => setMost(most + AT_ONCE)}>
          {t(uiMessages.showMore)}
        </Button>
      )}
      {project && canEdit && <DeletedParts projectId={projectId} project={project} />}
    </div>
  )
}

function VersionRow({ version }: { version: Version }) {
  const t = useTranslate()
  const locale = useLocale()
  const { version_id, reason, name, author, created_at } = version
  const title = versionTitle(t, version)
  const note = [author, reason !== 'named' && name].filter(Boolean).join(' · ')
  return (
    <ListBoxItem id={version_id} textValue={title} className={styles.version} data-reason={reason}>
      <span className={styles.versionTitle}>
        {reason === 'named' && <Bookmark />}
        <span>{title}</span>
      </span>
      <time dateTime={created_at}>{new Date(created_at).toLocaleTimeString(locale, { timeStyle: 'short' })}</time>
      {note && <span className={styles.versionNote}>{note}</span>}
    </ListBoxItem>
  )
}

function PartChoice({ project, ...workspace }: WorkspaceProps & { project: Y.Doc }) {
  const t = useTranslate()
  const parts = useDocValue(project, listParts)
  if (parts.length < 2) return null
  return (
    <div className={styles.parts}>
      <PartSelect {...workspace} label={t(m.part)} parts={parts} />
    </div>
  )
}

function DeletedParts({ projectId, project }: { projectId: string; project: Y.Doc }) {
  const t = useTranslate()
  const parts = useDocValue(project, removedParts)
  if (parts.length === 0) return null
  const bringBack = (partId: string) =>
    void restorePart(projectId, partId).then(() => openPlace({ projectId, partId }), showError)
  return (
    <div className={styles.deleted}>
      <PaneHeading title={t(m.deleted)} />
      <ul>
        {parts.map(({ id, title }) => (
          <li key={id}>
            <span>{title || t(uiMessages.untitled)}</span>
            <IconButton
              icon={Undo2}
              label={t(m.bringBack, { name: title || t(uiMessages.untitled) })}
              onPress={() => bringBack(id)}
            />
          </li>
        ))}
      </ul>
    </div>
  )
}
