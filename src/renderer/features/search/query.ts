import type { Match } from '@core/edits/find'
import type { Query } from '@core/project/search'
import { routeStore } from '../../data/navigation'
import { Store } from '../../data/store'

export const SEARCH_TAB = 'search'

/** The find bar and the Search tab share one query, and it lasts from one episode or chapter to the next. */
export const queryStore = new Store<Query>({ text: '' })
export const replacementStore = new Store('')
export const barStore = new Store<'closed' | 'find' | 'replace'>('closed')

/** The field that a command wants the caret in. It takes the request once it shows. */
export const wantedField = new Store<'bar' | 'panel' | undefined>(undefined)
/** A result to select, once its episode or chapter is open. */
export const wantedMatch = new Store<(Match & { partId: string; blockId: string }) | undefined>(undefined)

// Another project starts with nothing to find.
let searchedId = routeStore.get().projectId
routeStore.subscribe(() => {
  const { projectId = searchedId } = routeStore.get()
  if (projectId === searchedId) return
  searchedId = projectId
  queryStore.set({ text: '' })
  replacementStore.set('')
  barStore.set('closed')
})

export function changeQuery(changes: Partial<Query>): void {
  queryStore.set({ ...queryStore.get(), ...changes })
}
