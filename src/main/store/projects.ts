import type { Role } from '@core/access/permissions'
import type { ProjectInfo, ProjectType } from '@core/project/project-info'
import type { Database } from './database'

export interface ProjectRow {
  id: string
  title: string
  description: string
  type: ProjectType
  series: 0 | 1
  hidden_from_apps: 0 | 1
  role: Role
  updated_at: number
  trashed_at: number | null
}

export function insertProject(db: Database, id: string, role: Role, now: number): void {
  db.run('INSERT INTO projects (id, role, updated_at) VALUES (?, ?, ?)', id, role, now)
}

export function findProject(db: Database, id: string): ProjectRow | undefined {
  return db.get('SELECT * FROM projects WHERE id = ? AND NOT arriving', id)
}

/** Last edited first, the trash included. */
export function allProjects(db: Database): ProjectRow[] {
  return db.all('SELECT * FROM projects WHERE NOT arriving ORDER BY updated_at DESC, rowid DESC')
}

export function indexProject(db: Database, id: string, info: ProjectInfo): void {
  db.run(
    'UPDATE projects SET title = ?, description = ?, type = ?, series = ? WHERE id = ?',
    info.title,
    info.description,
    info.type,
    info.series ? 1 : 0,
    id,
  )
}

export function touchProject(db: Database, id: string, now: number): void {
  db.run('UPDATE projects SET updated_at = ? WHERE id = ?', now, id)
}

export function setTrashed(db: Database, id: string, at: number | null): void {
  db.run('UPDATE projects SET trashed_at = ? WHERE id = ?', at, id)
}

export function setHiddenFromApps(db: Database, id: string, hidden: boolean): void {
  db.run('UPDATE projects SET hidden_from_apps = ? WHERE id = ?', hidden ? 1 : 0, id)
}

export function setArriving(db: Database, id: string, arriving: boolean): void {
  db.run('UPDATE projects SET arriving = ? WHERE id = ?', Number(arriving), id)
}

export function arrivingProjects(db: Database): string[] {
  return db.all<{ id: string }>('SELECT id FROM projects WHERE arriving').map(({ id }) => id)
}

/** Gives a row again to each project that has lost its own but still has text. */
export function adoptOrphanedProjects(db: Database, now: number): void {
  const ids = 'SELECT project_id FROM updates UNION SELECT project_id FROM versions'
  db.run(`INSERT OR IGNORE INTO projects (id, role, updated_at) SELECT project_id, 'owner', ? FROM (${ids})`, now)
}

/** Takes with it every row that refers to the project. */
export function deleteProject(db: Database, id: string): void {
  db.run('DELETE FROM projects WHERE id = ?', id)
}
