import { grantsProject, type ConnectedApp } from '@core/access/grant'
import { hasRole, LEAST_ROLE } from '@core/access/permissions'
import type { Contract } from '@core/protocol/contract'
import { notFound, Refusal } from '@core/protocol/refusal'
import { findApp } from '../store/apps'
import type { Database } from '../store/database'
import { findProject, type ProjectRow } from '../store/projects'
import type { Caller } from './call'

export function notConnected(): Refusal {
  return new Refusal(
    'mcp.notConnected',
    'This app is not connected to Scenaloom. Ask the writer to add it under Connected apps and to use the new configuration.',
  )
}

export function isOpenTo(caller: Caller, contract: Contract): boolean {
  return (
    caller.kind === 'window' || Boolean(caller.kind === 'cli' ? contract.cli : (contract.tool ?? contract.resource))
  )
}

/** The calling app, if it is still connected and has the scope. */
export function authoriseApp(db: Database, caller: Caller, { scope }: Contract): ConnectedApp | undefined {
  if (caller.kind !== 'app') return undefined
  const app = findApp(db, caller.appId)
  if (!app) throw notConnected()
  if (app.pausedBy) {
    const why = app.pausedBy === 'limit' ? ', having made too many changes in a day' : ' by the writer'
    const message = `Insufficient scope: this app is paused${why}. Stop calling. The writer can resume it under Connected apps in Scenaloom.`
    throw new Refusal('mcp.insufficientScope', message)
  }
  if (app.scopes.includes(scope)) return app
  throw new Refusal(
    'mcp.insufficientScope',
    `Insufficient scope: this needs ${scope}. Ask the writer to allow it for this app under Connected apps in Scenaloom, then call again.`,
  )
}

/** For what reaches an app outside a call, such as a link or a notification. */
export function mayRead(app: ConnectedApp | undefined): boolean {
  return app !== undefined && !app.pausedBy && app.scopes.includes('projects:read')
}

export function seesProject(app: ConnectedApp | undefined, project: ProjectRow): boolean {
  return !app || (project.trashed_at === null && !project.hidden_from_apps && grantsProject(app, project.id))
}

export function authoriseProject(
  db: Database,
  app: ConnectedApp | undefined,
  contract: Contract,
  id: string,
): ProjectRow {
  const project = findProject(db, id)
  if (!project || !seesProject(app, project)) throw notFound('project', 'Call list_projects for those that are.')
  const needed = contract.role ?? LEAST_ROLE[contract.scope]
  if (hasRole(project.role, needed)) return project
  throw new Refusal(
    'mcp.roleTooLow',
    `The writer’s role in this project is ${project.role}, and this needs ${needed}. Its owner can change that.`,
  )
}
