import { I18nProvider } from 'react-aria-components/I18nProvider'
import { useCommand } from '../data/commands'
import { acquireDocument } from '../data/documents'
import { useLocale } from '../data/locale'
import { openPage, routeStore } from '../data/navigation'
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

/** Fetches its code while main is still being asked for the language. */
export function preloadFirstScreen(): void {
  const route = routeStore.get()
  if ('page' in route) preload(APP_PAGES.filter(({ id }) => id === route.page))
  else {
    preload([{ load: loadWorkspace }])
    // Main loads the text while the frame is drawn.
    if (route.partId) acquireDocument(route.projectId, route.partId).release()
  }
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
