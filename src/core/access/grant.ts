import type { Scope } from './permissions'

export const SPENDING_RULES = ['never', 'ask', 'daily_cap'] as const
export type SpendingRule = (typeof SPENDING_RULES)[number]

/** What the writer allowed one connected app. */
export interface Grant {
  scopes: Scope[]
  /** The chosen projects, or null for all of them, later ones too. */
  projectIds: string[] | null
  /** "Approve in Scenaloom only": the app proposes, and only the writer's click applies or undoes. */
  approveInAppOnly: boolean
  spendingRule: SpendingRule
  /** Credits in any 24 hours, under the rule `daily_cap`. */
  dailyCap: number | null
  /** Spending is confirmed in Scenaloom's own dialog even when the app could show the question. */
  alwaysAskInApp: boolean
  /** Every call is refused until the writer resumes the app. `limit`: it wrote too much in a day. */
  pausedBy: 'writer' | 'limit' | null
}

export interface ConnectedApp extends Grant {
  id: string
  name: string
}

export const DEFAULT_GRANT: Grant = {
  scopes: ['projects:read'],
  projectIds: null,
  approveInAppOnly: false,
  spendingRule: 'ask',
  dailyCap: null,
  alwaysAskInApp: false,
  pausedBy: null,
}

export function grantsProject(grant: Grant, projectId: string): boolean {
  return grant.projectIds === null || grant.projectIds.includes(projectId)
}
