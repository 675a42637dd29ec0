import { COMMANDS } from '@core/commands/table'
import { commandMessages } from '@core/i18n/messages/commands'
import { frameMessages as m } from '@core/i18n/messages/frame'
import { listParts, type Part, partsOf } from '@core/project/parts'
import type { OutputOf } from '@core/protocol/operations'
import { FileQuestion, Trash2 } from 'lucide-react'
import { type ReactNode, useEffect, useMemo } from 'react'
import { useCommand } from '../data/commands'
import type { DocumentLink } from '../data/document-link'
import { useDocument, useDocValue } from '../data/documents'
import { useTranslate } from '../data/locale'
import {
  MANUSCRIPT_VIEW,
  openPage,
  openPlace,
  type ProjectRoute,
  routeStore,
  showInspector,
  usePanes,
  workspaceStore,
} from '../data/navigation'
import { call, useOperation } from '../data/operations'
import { Button } from '../ui/Button'
import { EmptyState } from '../ui/EmptyState'
import { Tabs } from '../ui/Tabs'
import { showError } from '../ui/toast'
import { useDestinationCommands } from './destination-commands'
import { WORKSPACE_EXTRAS } from './extras'
import styles from './frame.module.css'
import { INSPECTOR_TABS } from './inspector-tabs'
import { NAVIGATORS } from './navigators'
import { rescueFocus } from './pane-focus'
import { RemovedPart } from './RemovedPart'
import { preload, Slot, Slots } from './Slot'
import { entriesFor } from './slots'
import { TOP_BAR_ITEMS } from './top-bar-items'
import { TopBar } from './TopBar'
import { PROJECT_VIEWS } from './views'

type Project = OutputOf<'list_library'>['projects'][number]

/** All that a project shows at first, whatever its type, so that it can be drawn in one go. */
export function preloadWorkspace({ view = MANUSCRIPT_VIEW }: ProjectRoute): Promise<unknown> {
  const around = [...NAVIGATORS, ...TOP_BAR_ITEMS, ...WORKSPACE_EXTRAS].filter(
    ({ views }) => views?.includes(view) ?? true,
  )
  return preload([...PROJECT_VIEWS.filter(({ id }) => id === view), ...around])
}

/** An open project, or why it cannot be opened. */
export function Workspace(route: ProjectRoute) {
  const t = useTranslate()
  const { projectId } = route
  const { data } = useOperation('list_library', { project_id: projectId }, ['projects'])
  const project = data?.projects[0]
  const link = useDocument(projectId, project && !project.trashed_at ? projectId : undefined)
  const type = project?.type
  // The view's code comes while the project's document does.
  useEffect(() => {
    if (type) void preload(entriesFor(PROJECT_VIEWS, type).filter(({ id }) => id === (route.view ?? MANUSCRIPT_VIEW)))
  }, [type, route.view])

  if (data && !project) {
    const toLibrary = <Button onPress={() => openPage('library')}>{t(commandMessages.library)}</Button>
    return (
      <Bare>
        <EmptyState icon={FileQuestion} text={t(m.projectGone)} action={toLibrary} />
      </Bare>
    )
  }
  if (project?.trashed_at) {
    const restore = () => void call('restore_project', { project_id: projectId }).catch(showError)
    return (
      <Bare>
        <EmptyState
          icon={Trash2}
          text={t(m.projectTrashed)}
          action={<Button onPress={restore}>{t(m.restore)}</Button>}
        />
      </Bare>
    )
  }
  return project && link ? <Parts route={route} project={project} link={link} /> : <Bare />
}

function Bare({ children }: { children?: ReactNode }) {
  return (
    <>
      <TopBar />
      <div className={styles.panes}>
        <main className={styles.desk} data-pane>
          {children}
        </main>
      </div>
    </>
  )
}

function Parts({ route, project, link }: { route: ProjectRoute; project: Project; link: DocumentLink }) {
  const t = useTranslate()
  const parts = useDocValue(link.doc, listParts)
  const part = parts.find(({ id }) => id === route.partId) ?? parts.find(({ number }) => number > 0) ?? parts[0]
  const isRemoved = route.partId !== undefined && partsOf(link.doc).get(route.partId)?.removed
  // Were another one simply shown, a writer whose chapter a co-writer has just removed would type on in that one.
  if (part && isRemoved && (route.view ?? MANUSCRIPT_VIEW) === MANUSCRIPT_VIEW) {
    return (
      <Bare>
        <RemovedPart link={link} partId={route.partId!} projectType={project.type} />
      </Bare>
    )
  }
  if (part) return <Panes route={route} project={project} part={part} />
  // Two writers can each remove one of the last two.
  const add = () => void call('add_part', { project_id: route.projectId }).catch(showError)
  return (
    <Bare>
      <EmptyState text={t(m.noParts)} action={<Button onPress={add}>{t(m.startWriting)}</Button>} />
    </Bare>
  )
}

function Panes({ route, project, part }: { route: ProjectRoute; project: Project; part: Part }) {
  const t = useTranslate()
  const { projectId } = route
  const { type } = project
  const panes = usePanes()
  const workspace = useMemo(() => ({ projectId, partId: part.id, projectType: type }), [projectId, part.id, type])
  const views = useMemo(() => entriesFor(PROJECT_VIEWS, type), [type])
  const view = views.find(({ id }) => id === route.view) ?? views[0]
  const viewId = view?.id
  const tabs = useMemo(() => entriesFor(INSPECTOR_TABS, type, viewId), [type, viewId])
  const tab = tabs.find(({ id }) => id === panes.tab) ?? tabs[0]
  const navigators = entriesFor(NAVIGATORS, type, viewId)
  const openView = (id: string) => openPlace({ projectId, partId: part.id }, id)

  useDestinationCommands(views, openView)
  useDestinationCommands(tabs, showInspector)
  useCommand('view.navigator', panes.toggleNavigator, navigators.length > 0)
  useCommand('view.inspector', panes.toggleInspector)
  // The first part may stop being the first, and the writer must stay in it.
  useEffect(() => {
    if (!route.partId) routeStore.set({ ...route, partId: part.id })
  }, [route, part.id])
  useEffect(rescueFocus, [panes.navigator, panes.inspector, panes.tab])
  useEffect(() => {
    workspaceStore.set(workspace)
    return () => workspaceStore.set(undefined)
  }, [workspace])
  useEffect(() => {
    document.title = `${project.title} – Scenaloom`
    return () => void (document.title = 'Scenaloom')
  }, [project.title])

  return (
    <>
      <TopBar open={{ workspace, project, part, views, viewId, openView, hasNavigator: navigators.length > 0 }} />
      <div className={styles.panes}>
        {panes.navigator && navigators.length > 0 && (
          <nav aria-label={t(m.navigator)} className={styles.navigator} data-pane>
            <Slots entries={navigators} props={workspace} />
          </nav>
        )}
        <main key={part.id} className={styles.desk} data-pane>
          <Slots entries={entriesFor(WORKSPACE_EXTRAS, type, viewId)} props={workspace} quiet />
          {view && <Slot key={view.id} load={view.load} props={workspace} />}
        </main>
        {panes.inspector && tab && (
          <aside aria-label={t(m.inspector)} className={styles.inspector} data-pane>
            <Tabs
              label={t(m.inspector)}
              tabs={tabs.map(({ id, label, icon, command, badge }) => ({
                id,
                icon,
                keys: command && COMMANDS[command].keys,
                label: t(label),
                badge: badge && <Slot load={badge} props={workspace} quiet />,
              }))}
              value={tab.id}
              onChange={showInspector}
            >
              <Slot load={tab.load} props={workspace} />
            </Tabs>
          </aside>
        )}
      </div>
    </>
  )
}
