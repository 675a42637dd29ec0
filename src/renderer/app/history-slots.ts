import type { ComparisonProps } from '../data/history'
import { SCRIPTS, type Slotted } from './slots'

/** What other features add beside a comparison of two versions: a button each. */
export const COMPARISON_ACTIONS: Slotted<ComparisonProps>[] = [
  {
    id: 'production',
    types: SCRIPTS,
    load: () => import('../features/production/MarkChanges').then((m) => m.MarkChangesButton),
  },
]
