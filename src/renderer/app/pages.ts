import type { Screen } from './slots'

/** The screens outside a project, as the sidebar lists them. Those with `foot` stand at its bottom. */
export const APP_PAGES: (Screen<object> & { foot?: true })[] = []
