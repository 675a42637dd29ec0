import type { Snapshot } from '@core/project/version'
import { openPlace, type WorkspaceProps } from './navigation'
import { Store } from './store'

export const HISTORY_VIEW = 'history'

/** What the History view compares. Without `to`, that is the text now. */
export const comparedStore = new Store<{ from?: string; to?: string }>({})

/** What an action beside a comparison is given. */
export interface ComparisonProps extends WorkspaceProps {
  before: Snapshot
  after: Snapshot
  fromVersionId: string
  /** Absent when `after` is the text now. */
  toVersionId?: string
}

/** Shows a version beside the text now. */
export function openVersion(projectId: string, partId: string, versionId: string): void {
  comparedStore.set({ from: versionId })
  openPlace({ projectId, partId }, HISTORY_VIEW)
}
