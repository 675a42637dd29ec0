import type { ComparisonProps } from '../data/history'
import type { Slotted } from './slots'

/** What other features add beside a comparison of two versions: a button each. */
export const COMPARISON_ACTIONS: Slotted<ComparisonProps>[] = []
