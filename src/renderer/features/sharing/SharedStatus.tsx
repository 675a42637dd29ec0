import { sharingMessages as m } from '@core/i18n/messages/sharing'
import { useEffect } from 'react'
import { Button } from 'react-aria-components/Button'
import { runCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useDocument } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { openPlace } from '../../data/navigation'
import { useStore } from '../../data/store'
import { useActiveEditor } from '../../editor/active-editor'
import { Avatar } from '../../ui/Avatar'
import { Tooltip } from '../../ui/Tooltip'
import { showCursors, tellCursor } from './cursors'
import styles from './sharing.module.css'
import { STATES } from './status'

const MOST_SHOWN = 4

export function SharedStatus({
  projectId,
  partId,
  state,
}: {
  projectId: string
  partId: string
  state: keyof typeof STATES
}) {
  const t = useTranslate()
  const project = useDocument(projectId, projectId)
  const editor = useActiveEditor()
  useEffect(() => editor && showCursors(editor), [editor])
  useEffect(() => {
    if (!project) return
    if (editor) return tellCursor(editor, project)
    project.setWhereabouts({ partId })
    return () => project.setWhereabouts(null)
  }, [editor, project, partId])

  const { icon: Icon, label, note, needsWriter } = STATES[state]
  return (
    <>
      <Tooltip label={t(note)}>
        <Button
          className={styles.status}
          data-state={state}
          data-warning={needsWriter}
          onPress={() => runCommand('project.share')}
        >
          <Icon />
          <span>{t(label)}</span>
        </Button>
      </Tooltip>
      {project && <HereNow project={project} />}
    </>
  )
}

function HereNow({ project }: { project: DocumentLink }) {
  const t = useTranslate()
  const others = [...new Map(useStore(project.others).map((other) => [other.user.id, other])).values()]
  if (others.length === 0) return null
  const rest = others.slice(MOST_SHOWN)
  return (
    <ul aria-label={t(m.hereNow)} className={styles.hereNow}>
      {others.slice(0, MOST_SHOWN).map(({ user, partId, blockId }) => (
        <li key={user.id}>
          <Tooltip label={t(m.goTo, user)}>
            <Button
              aria-label={t(m.goTo, user)}
              onPress={() => openPlace({ projectId: project.projectId, partId, blockId })}
            >
              <Avatar person={user} />
            </Button>
          </Tooltip>
        </li>
      ))}
      {rest.length > 0 && (
        <li className={styles.note} title={rest.map(({ user }) => user.name).join('\n')}>
          +{rest.length}
        </li>
      )}
    </ul>
  )
}
