import type { ComparisonProps } from '../data/history'
import type { WorkspaceProps } from '../data/navigation'
import { HistoryView } from '../features/history/HistoryView'
import { COMPARISON_ACTIONS } from './history-slots'
import { Slots } from './Slot'
import { entriesFor } from './slots'

const actions = (props: ComparisonProps) => (
  <Slots entries={entriesFor(COMPARISON_ACTIONS, props.projectType)} props={props} quiet />
)

export function HistoryScreen(workspace: WorkspaceProps) {
  return <HistoryView {...workspace} actions={actions} />
}
