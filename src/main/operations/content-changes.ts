import { listParts, type Part } from '@core/project/parts'
import type { DocumentUpdate } from '../documents/documents'
import { findApp } from '../store/apps'
import { allProjects } from '../store/projects'
import { mayRead, seesProject } from './authorise'
import type { Services } from './services'

export interface ContentListener {
  /** Which projects, episodes or chapters the app may see has changed, or their titles have. */
  listChanged(): void
  /** Something in the project changed. `parts` are the episodes or chapters that now read differently. */
  projectChanged(project: { id: string; isNovel: boolean }, parts: Part[]): void
}

/** A burst of typing is told once. */
const GATHER_MS = 250

/** Tells an app what changes, but only in what it may read at that moment. Returns a function that stops it. */
export function watchContents(services: Services, appId: string, listener: ContentListener): () => void {
  const { db, documents, events, host } = services
  const touched = new Map<string, Set<string>>()
  /** Each changed project's parts as they were last seen. */
  const knownParts = new Map<string, Part[]>()
  let timer: NodeJS.Timeout | undefined

  function readable() {
    const app = findApp(db, appId)
    return mayRead(app) ? allProjects(db).filter((project) => seesProject(app, project)) : []
  }
  const listing = (rows: { id: string; title: string }[]) =>
    JSON.stringify(rows.map(({ id, title }) => id + title).sort())
  let knownProjects = listing(readable())

  function tell(): void {
    const projects = readable()
    let listChanged = knownProjects !== (knownProjects = listing(projects))
    for (const { id, type } of projects) {
      const changed = touched.get(id)
      if (!changed) continue
      const parts = listParts(documents.get({ projectId: id, documentId: id }))
      const before = knownParts.get(id)
      knownParts.set(id, parts)
      const moved = (part: Part, at: number) => changed.has(id) && before?.[at]?.id !== part.id
      if (changed.has(id)) listChanged ||= !before || listing(before) !== listing(parts) || parts.some(moved)
      // A chapter goes by its number, so one that has moved reads differently too.
      const isNovel = type === 'novel'
      const differing = parts.filter((part, at) => changed.has(part.id) || (isNovel && moved(part, at)))
      listener.projectChanged({ id, isNovel }, differing)
    }
    // A paused app would list again and be refused. It is told when it is resumed.
    if (listChanged && !findApp(db, appId)?.pausedBy) listener.listChanged()
  }

  function soon(): void {
    timer ??= setTimeout(() => documents.afterChange(tellGathered), GATHER_MS).unref()
  }

  function tellGathered(): void {
    timer = undefined
    try {
      tell()
    } catch (error) {
      host.reportFault(error)
    }
    touched.clear()
  }

  function onCommitted({ projectId, documentId }: DocumentUpdate): void {
    touched.set(projectId, (touched.get(projectId) ?? new Set<string>()).add(documentId))
    soon()
  }

  documents.on('committed', onCommitted)
  const unsubscribe = events.subscribe((event) => {
    if (event.type === 'changed' && (event.subject === 'apps' || event.subject === 'projects')) soon()
  })
  return () => {
    documents.off('committed', onCommitted)
    unsubscribe()
    clearTimeout(timer)
  }
}
