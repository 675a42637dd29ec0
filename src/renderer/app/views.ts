import type { Screen } from './slots'

/** What the middle pane can show. A type's first is its default, and its editor has the id MANUSCRIPT_VIEW. */
export const PROJECT_VIEWS: Screen[] = []
