import { phrase } from '@core/i18n/message'
import { commandMessages } from '@core/i18n/messages/commands'
import { frameMessages } from '@core/i18n/messages/frame'
import { libraryMessages as m } from '@core/i18n/messages/library'
import { Trash2, Undo2 } from 'lucide-react'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { openPlace } from '../../data/navigation'
import { call, useOperation } from '../../data/operations'
import { ErrorBanner } from '../../ui/Banner'
import { Button, IconButton } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { EmptyState } from '../../ui/EmptyState'
import { Page, RowGroup, SettingRow } from '../../ui/Page'
import { RelativeTime } from '../../ui/RelativeTime'
import { showError, toast } from '../../ui/toast'
import { kindOf, type Project } from './project-kinds'

function restore({ project_id, title }: Project): void {
  const open = { label: m.open, onAction: () => openPlace({ projectId: project_id }) }
  call('restore_project', { project_id }).then(() => toast(phrase(m.restored, { title }), open), showError)
}

export function TrashPage() {
  const t = useTranslate()
  const { data, error } = useOperation('list_library', {}, ['projects'])
  const [doomed, setDoomed] = useState<Project[]>([])
  const projects = (data?.projects ?? [])
    .filter((project) => project.trashed_at)
    .toSorted((a, b) => b.trashed_at!.localeCompare(a.trashed_at!))

  const deleteForGood = () => {
    for (const { project_id } of doomed) call('delete_project', { project_id }).catch(showError)
    setDoomed([])
  }
  const emptyTrash = projects.length > 0 && <Button onPress={() => setDoomed(projects)}>{t(m.emptyTrash)}</Button>
  return (
    <Page title={t(commandMessages.trash)} description={t(m.trashNote)} actions={emptyTrash}>
      <ErrorBanner error={error} />
      {data && projects.length === 0 && <EmptyState icon={Trash2} text={t(m.trashEmpty)} />}
      {projects.length > 0 && (
        <RowGroup>
          {projects.map((project) => (
            <SettingRow
              key={project.project_id}
              label={project.title}
              description={
                <>
                  {t(kindOf(project).label)} · <RelativeTime time={project.trashed_at!} />
                </>
              }
            >
              <Button icon={Undo2} onPress={() => restore(project)}>
                {t(frameMessages.restore)}
              </Button>
              <IconButton icon={Trash2} label={t(m.deleteForGood)} onPress={() => setDoomed([project])} />
            </SettingRow>
          ))}
        </RowGroup>
      )}
      {doomed[0] && (
        <Dialog
          size="small"
          title={t(m.deleteQuestion, { count: doomed.length, title: doomed[0].title })}
          action={{ label: t(m.deleteForGood), danger: true, onAction: deleteForGood }}
          onClose={() => setDoomed([])}
        >
          <p>{t(m.deleteWarning)}</p>
        </Dialog>
      )}
    </Page>
  )
}
