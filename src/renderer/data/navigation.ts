import type { Place } from '@core/protocol/events'
import type { ProjectType } from '@core/project/project-info'
import { useEffect, useEffectEvent } from 'react'
import { rememberedStore, Store, useStore } from './store'

/** What every view, navigator, inspector tab and top-bar item of an open project is given. */
export interface WorkspaceProps {
  projectId: string
  /** The episode or chapter in front of the writer. */
  partId: string
  projectType: ProjectType
}

/** `view` is an id of app/views.ts. It and `partId` default to the project's first. */
export type ProjectRoute = { projectId: string; view?: string; partId?: string }
/** Or a page of app/pages.ts, with the project that the writer left for it. */
type Route = ProjectRoute | { page: string; from?: ProjectRoute; projectId?: undefined }

export const MANUSCRIPT_VIEW = 'manuscript'

export const routeStore = rememberedStore<Route>('route', { page: 'library' })
/** The open project, for what stands outside its workspace. */
export const workspaceStore = new Store<WorkspaceProps | undefined>(undefined)
const lastParts = rememberedStore<Record<string, string | undefined>>('last-parts', {})
const revealRequest = new Store<Place | undefined>(undefined)

const panesStore = rememberedStore('panes', { navigator: true, inspector: false, tab: '' })

export function openPage(page: string): void {
  const route = routeStore.get()
  const from = 'page' in route ? route.from : route
  routeStore.set({ page, from: page === 'library' ? undefined : from })
}

/** Opens a project, by default where it was left. With a `blockId`, the manuscript shows that block. */
export function openPlace(place: Place, view?: string): void {
  const { projectId, blockId } = place
  const route = routeStore.get()
  const partId = place.partId ?? lastParts.get()[projectId]
  const currentView = 'view' in route && route.projectId === projectId ? route.view : undefined
  lastParts.set({ ...lastParts.get(), [projectId]: partId })
  revealRequest.set(blockId ? { ...place } : undefined)
  routeStore.set({ projectId, partId, view: view ?? (blockId ? MANUSCRIPT_VIEW : currentView) })
}

/** For an editor: calls `reveal` once for each block that `openPlace` asks for, as soon as the editor is `ready`. */
export function useReveal(partId: string, reveal: (blockId: string) => void, ready = true): void {
  const request = useStore(revealRequest)
  const onReveal = useEffectEvent(reveal)
  useEffect(() => {
    if (!ready || !request?.blockId || (request.partId ?? partId) !== partId) return
    revealRequest.set(undefined)
    onReveal(request.blockId)
  }, [request, partId, ready])
}

/** Unfolds the inspector at a tab of app/inspector-tabs.ts. It takes no focus. */
export function showInspector(tab: string): void {
  panesStore.set({ ...panesStore.get(), inspector: true, tab })
}

const panesBeforeFolding = rememberedStore('folded-panes', { navigator: true, inspector: false })

/** Leaves the page alone in the window. */
export function foldPanes(): void {
  const { navigator, inspector, tab } = panesStore.get()
  panesBeforeFolding.set({ navigator, inspector })
  panesStore.set({ navigator: false, inspector: false, tab })
}

export function unfoldPanes(): void {
  const [now, before] = [panesStore.get(), panesBeforeFolding.get()]
  panesStore.set({ ...now, navigator: now.navigator || before.navigator, inspector: now.inspector || before.inspector })
}

const narrowWindow = matchMedia('(width < 1080px)')
const narrowStore = new Store(narrowWindow.matches)
narrowWindow.addEventListener('change', () => narrowStore.set(narrowWindow.matches))

/** Which side panes show. A narrow window has room for one, and the inspector comes first. */
export function usePanes() {
  const panes = useStore(panesStore)
  const narrow = useStore(narrowStore)
  const navigator = panes.navigator && !(narrow && panes.inspector)
  return {
    ...panes,
    navigator,
    toggleNavigator: () => panesStore.set({ ...panes, navigator: !navigator, inspector: panes.inspector && !narrow }),
    toggleInspector: () => panesStore.set({ ...panes, inspector: !panes.inspector }),
  }
}
