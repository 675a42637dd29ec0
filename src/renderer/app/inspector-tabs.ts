import type { Destination, Loader } from './slots'

/** The right pane's tabs. A `badge`, such as a count, stands after the tab's name. */
export const INSPECTOR_TABS: (Destination & { badge?: Loader })[] = []
