import { COMMANDS } from '@core/commands/table'
import { frameMessages as m } from '@core/i18n/messages/frame'
import type { Part } from '@core/project/parts'
import { Library, PanelLeft, PanelRight, Search } from 'lucide-react'
import { Button } from 'react-aria-components/Button'
import { runCommand, useCommand } from '../data/commands'
import { useTranslate } from '../data/locale'
import { usePanes, type WorkspaceProps } from '../data/navigation'
import { partName } from '../data/part-name'
import { CommandButton } from '../ui/Button'
import { classNames } from '../ui/class-names'
import { Tooltip } from '../ui/Tooltip'
import styles from './frame.module.css'
import { Slots } from './Slot'
import { entriesFor, type ProjectView } from './slots'
import { TOP_BAR_ITEMS } from './top-bar-items'

interface OpenProject {
  workspace: WorkspaceProps
  project: { title: string; series: boolean }
  part: Part
  views: ProjectView[]
  viewId?: string
  openView: (id: string) => void
  hasNavigator: boolean
}

/** A project's top bar. Until one is `open`, it has only the way back. */
export function TopBar({ open }: { open?: OpenProject }) {
  const t = useTranslate()
  const panes = usePanes()
  const library = COMMANDS['go.library']
  const hasParts = open && (open.project.series || open.workspace.projectType === 'novel')
  return (
    <header className={styles.topBar} data-pane>
      <div className={styles.start}>
        <CommandButton
          command="view.navigator"
          icon={PanelLeft}
          aria-expanded={panes.navigator && !!open?.hasNavigator}
          isDisabled={!open?.hasNavigator}
        />
        <Tooltip label={t(library.label)} keys={library.keys}>
          <Button
            className={classNames(styles.link, styles.home)}
            aria-label={t(library.label)}
            onPress={() => runCommand('go.library')}
          >
            <Library />
            <span>{t(library.label)}</span>
          </Button>
        </Tooltip>
        {open && (
          <>
            <span className={styles.title}>{open.project.title}</span>
            {hasParts && <span className={styles.part}>{partName(t, open.workspace.projectType, open.part)}</span>}
          </>
        )}
      </div>
      {open && open.views.length > 1 && <ViewSwitcher {...open} />}
      {open && (
        <div className={styles.end}>
          <Slots
            entries={entriesFor(TOP_BAR_ITEMS, open.workspace.projectType, open.viewId)}
            props={open.workspace}
            quiet
          />
          <CommandButton command="view.palette" icon={Search} />
          <CommandButton command="view.inspector" icon={PanelRight} aria-expanded={panes.inspector} />
        </div>
      )}
    </header>
  )
}

function ViewSwitcher({ views, viewId, openView }: OpenProject) {
  const t = useTranslate()
  const step = (by: number) => openView(views.at((views.findIndex(({ id }) => id === viewId) + by) % views.length)!.id)
  useCommand('go.nextView', () => step(1))
  useCommand('go.previousView', () => step(-1))
  return (
    <nav aria-label={t(m.views)} className={styles.views}>
      {views.map(({ id, label, icon: Icon, command, minor }) => (
        <Tooltip key={id} label={t(label)} keys={command && COMMANDS[command].keys}>
          <Button
            className={styles.link}
            aria-label={t(label)}
            aria-current={id === viewId && 'page'}
            onPress={() => openView(id)}
          >
            <Icon />
            {!minor && <span>{t(label)}</span>}
          </Button>
        </Tooltip>
      ))}
    </nav>
  )
}
