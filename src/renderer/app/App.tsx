import { I18nProvider } from 'react-aria-components/I18nProvider'
import { useCommand } from '../data/commands'
import { preloadDocument } from '../data/documents'
import { useLocale } from '../data/locale'
import { openPage, routeStore } from '../data/navigation'
import { prefetch } from '../data/operations'
import { setPreferences } from '../data/preferences'
import { useStore } from '../data/store'
import { TransferProgress } from '../features/library/TransferProgress'
import { Palette } from '../features/palette/Palette'
import { showError } from '../ui/toast'
import { Toasts } from '../ui/Toasts'
import { useDestinationCommands } from './destination-commands'
import { ErrorBoundary } from './ErrorBoundary'
import { APP_EXTRAS } from './extras'
import styles from './frame.module.css'
import { Home } from './Home'
import { APP_PAGES } from './pages'
import { paletteSections } from './palette-sources'
import { stepPane } from './pane-focus'
import { preload, Slot, Slots } from './Slot'

const loadWorkspace = () => import('./Workspace').then((m) => m.Workspace)

/** Gathers what the first screen needs, all at once and while main is still starting. */
export function preloadFirstScreen(): Promise<unknown> {
  const route = routeStore.get()
  if ('page' in route) return preload(APP_PAGES.filter(({ id }) => id === route.page))
  const { projectId, partId = projectId } = route
  return Promise.all([
    prefetch('list_library', { project_id: projectId }, ['projects']),
    preloadDocument(projectId, projectId),
    preloadDocument(projectId, partId),
    preload([{ load: loadWorkspace }, ...APP_EXTRAS]),
    import('./Workspace').then((m) => m.preloadWorkspace(route)),
  ])
}

export function App() {
  const route = useStore(routeStore)
  useDestinationCommands(APP_PAGES, openPage)
  useCommand('go.nextPane', () => stepPane(1))
  useCommand('go.previousPane', () => stepPane(-1))
  useCommand('theme.system', () => void setPreferences({ theme: 'system' }).catch(showError))
  useCommand('theme.light', () => void setPreferences({ theme: 'light' }).catch(showError))
  useCommand('theme.dark', () => void setPreferences({ theme: 'dark' }).catch(showError))
  return (
    <I18nProvider locale={useLocale()}>
      <div className={styles.frame}>
        <div className={styles.notices} data-pane>
          <Slots entries={APP_EXTRAS} props={{}} quiet />
        </div>
        {'page' in route ? (
          <Home pageId={route.page} from={route.from} />
        ) : (
          <Slot key={route.projectId} load={loadWorkspace} props={route} />
        )}
      </div>
      <ErrorBoundary quiet>
        <Palette sections={paletteSections} />
      </ErrorBoundary>
      <Toasts>
        <TransferProgress />
      </Toasts>
    </I18nProvider>
  )
}
