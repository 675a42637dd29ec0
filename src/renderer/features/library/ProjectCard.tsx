import { commandMessages } from '@core/i18n/messages/commands'
import { libraryMessages as m } from '@core/i18n/messages/library'
import { uiMessages } from '@core/i18n/messages/ui'
import { Pencil, Share, Trash2, Users } from 'lucide-react'
import { type CSSProperties, memo, useId, useState } from 'react'
import { Link } from 'react-aria-components/Link'
import { hasRole } from '@core/access/permissions'
import { roleNames } from '@core/i18n/messages/role-names'
import { useTranslate } from '../../data/locale'
import { openPlace } from '../../data/navigation'
import { call } from '../../data/operations'
import { hueColor } from '../../ui/HueDot'
import { InlineInput } from '../../ui/InlineInput'
import { MenuItem, MenuSeparator, MoreMenu } from '../../ui/Menu'
import { RelativeTime } from '../../ui/RelativeTime'
import { showError } from '../../ui/toast'
import { exportRequest } from './dialogs'
import styles from './library.module.css'
import { kindOf, type Project } from './project-kinds'
import { trashProject } from './trash-project'

/** A project as its title page: typed and fastened for a script, bound for a novel. */
export const ProjectCard = memo(function ProjectCard({ project }: { project: Project }) {
  const t = useTranslate()
  const [renaming, setRenaming] = useState(false)
  const { project_id, title, description, role } = project
  const factsId = useId()
  const kind = kindOf(project)
  return (
    <li className={styles.card}>
      <Link
        aria-label={title}
        aria-describedby={factsId}
        className={styles.cover}
        data-kind={kind.id}
        style={{ '--hue': hueColor(project_id) } as CSSProperties}
        onPress={() => openPlace({ projectId: project_id })}
      >
        <span className={styles.coverTitle}>{title}</span>
        <span className={styles.coverNote} data-text={description} />
      </Link>
      <div className={styles.caption}>
        {renaming ? (
          <InlineInput
            label={t(m.title)}
            value={title}
            onChange={(next) => void call('rename_project', { project_id, title: next }).catch(showError)}
            onDone={() => setRenaming(false)}
          />
        ) : (
          <h2>{title}</h2>
        )}
        <MoreMenu name={title}>
          <MenuItem
            icon={Pencil}
            label={t(uiMessages.rename)}
            isDisabled={!hasRole(role, 'editor')}
            onAction={() => setRenaming(true)}
          />
          <MenuItem icon={Share} label={t(commandMessages.export)} onAction={() => exportRequest.set({ project })} />
          <MenuSeparator />
          <MenuItem icon={Trash2} label={t(commandMessages.moveToTrash)} onAction={() => trashProject(project)} />
        </MoreMenu>
      </div>
      <p id={factsId} className={styles.facts}>
        {t(kind.label)} · <RelativeTime time={project.updated_at} />
        {role !== 'owner' && ` · ${t(roleNames[role])}`}
        {project.shared && <Users aria-label={t(m.shared)} />}
      </p>
    </li>
  )
})
