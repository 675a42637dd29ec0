import { EventEmitter } from 'node:events'
import * as Y from 'yjs'
import { hasRole } from '@core/access/permissions'
import { notFound, Refusal } from '@core/protocol/refusal'
import type { ToMain, ToWindow } from '@core/protocol/window-bridge'
import type { Whereabouts } from '@core/sync/presence'
import { isStorageError, type Database } from '../store/database'
import { findProject } from '../store/projects'
import { appendUpdate, type DocumentKey } from '../store/updates'
import { nameOf, type Documents } from './documents'
import { mayBeLargeDeletion } from './large-deletion'

/** The part of Electron's MessagePortMain that is needed here. */
export interface Port {
  postMessage(message: ToWindow): void
  on(event: 'message', listener: (event: { data: ToMain }) => void): unknown
  on(event: 'close', listener: () => void): unknown
  start(): void
  close(): void
}

/** One window's copy of one document. It is the origin of the updates that come from it. */
export interface WindowLink extends DocumentKey {
  port: Port
  received: number
  saved: number
  /** Where its writer is, for the others to see. */
  whereabouts?: Whereabouts | null
}

type Typed = ToMain & { type: 'update' }

interface PortEvents {
  opened: [WindowLink]
  closed: [WindowLink]
  moved: [WindowLink]
}

/** A window that is this slow to answer is hung. What it sends later still merges. */
const FLUSH_TIMEOUT_MS = 500
/** Before it closes, it may have a long change to take in. */
const LAST_FLUSH_TIMEOUT_MS = 3_000

export function refusePort(port: Port, { code, message, phrase }: Refusal): void {
  port.postMessage({ type: 'refused', refusal: { code, message, phrase } })
  port.close()
}

/** Keeps the windows' copies of documents in step with main's. */
export class WindowPorts extends EventEmitter<PortEvents> {
  readonly links = new Set<WindowLink>()
  readonly #db: Database
  readonly #documents: Documents
  readonly #flushes = new Map<number, { waiting: Set<WindowLink>; done: () => void }>()
  #lastToken = 0

  constructor(db: Database, documents: Documents) {
    super()
    this.#db = db
    this.#documents = documents
    documents.on('commit', (committed) => {
      for (const link of this.links) {
        const news = committed.filter((one) => one.origin !== link && nameOf(one) === nameOf(link))
        const updates = news.map(({ update }) => update)
        if (updates.length > 0) link.port.postMessage({ type: 'updates', updates, received: link.received })
      }
    })
    documents.on('saved', () => this.#acknowledge())
    documents.on('replaced', (key) => {
      this.send(key, { type: 'replaced' })
      for (const link of this.links) if (nameOf(link) === nameOf(key)) this.links.delete(link)
    })
  }

  attach({ projectId, documentId }: DocumentKey, port: Port): void {
    const link: WindowLink = { projectId, documentId, port, received: 0, saved: 0 }
    let release: () => void
    try {
      const project = findProject(this.#db, projectId)
      if (!project) throw notFound('project', 'It may have been deleted.')
      // Before it is loaded here, so that the window and main read the log side by side.
      const updates = this.#documents.isLoaded(link)
        ? [Y.encodeStateAsUpdate(this.#documents.get(link))]
        : this.#documents.updatesOf(link)
      port.postMessage({ type: 'state', updates, readOnly: !hasRole(project.role, 'editor') })
      release = this.#documents.hold(link)
    } catch (error) {
      port.postMessage({ type: 'access', readOnly: true })
      if (!(error instanceof Refusal)) throw error
      return refusePort(port, error)
    }
    this.links.add(link)
    port.on('message', ({ data }) => this.#receive(link, data))
    port.on('close', () => {
      this.links.delete(link)
      release()
      for (const token of this.#flushes.keys()) this.#flushed(link, token)
      this.emit('closed', link)
    })
    port.start()
    this.emit('opened', link)
  }

  /** To every window that has the document open. */
  send(key: DocumentKey, message: ToWindow): void {
    for (const link of this.links) if (nameOf(link) === nameOf(key)) link.port.postMessage(message)
  }

  setReadOnly(projectId: string, readOnly: boolean): void {
    for (const link of this.links) if (link.projectId === projectId) link.port.postMessage({ type: 'access', readOnly })
  }

  /** Cuts the windows off from a project that is being deleted. */
  detachProject(projectId: string): void {
    for (const link of this.links) if (link.projectId === projectId && this.links.delete(link)) link.port.close()
  }

  /** Resolves once main has all that was typed before this call. */
  settle(isLast = false): Promise<void> {
    if (this.links.size === 0) return Promise.resolve()
    const token = ++this.#lastToken
    return new Promise((resolve) => {
      const done = () => {
        clearTimeout(timer)
        this.#flushes.delete(token)
        resolve()
      }
      const timer = setTimeout(done, isLast ? LAST_FLUSH_TIMEOUT_MS : FLUSH_TIMEOUT_MS)
      this.#flushes.set(token, { waiting: new Set(this.links), done })
      for (const link of this.links) link.port.postMessage({ type: 'flush', token, isLast })
    })
  }

  #receive(link: WindowLink, message: ToMain): void {
    if (!this.links.has(link)) return
    if (message.type === 'flushed') return this.#flushed(link, message.token)
    if (message.type === 'whereabouts') {
      link.whereabouts = message.whereabouts
      return void this.emit('moved', link)
    }
    if (this.#documents.isChangingInTurns) this.#saveAhead(link, message)
    this.#documents.afterChange(() => this.#takeIn(link, message))
  }

  /** A key must wait to go into the document, but not to be on disk. Its later row in the log repeats it, harmlessly. */
  #saveAhead(link: WindowLink, { update, seq }: Typed): void {
    if (link.saved !== seq - 1 || mayBeLargeDeletion(update)) return
    try {
      appendUpdate(this.#db, link, update)
      link.port.postMessage({ type: 'saved', seq: (link.saved = seq) })
    } catch (error) {
      if (!isStorageError(error)) throw error
    }
  }

  #takeIn(link: WindowLink, message: Typed): void {
    const doc = this.#documents.get(link)
    try {
      Y.applyUpdate(doc, message.update, link)
    } catch (error) {
      // An observer could not read the disk. The update is in the document all the same, and waits to be saved.
      if (!isStorageError(error)) throw error
    }
    link.received = message.seq
    if (this.#documents.isSaved) this.#acknowledge()
  }

  #flushed(link: WindowLink, token: number): void {
    const flush = this.#flushes.get(token)
    flush?.waiting.delete(link)
    if (flush?.waiting.size === 0) flush.done()
  }

  #acknowledge(): void {
    for (const link of this.links)
      if (link.saved < link.received) link.port.postMessage({ type: 'saved', seq: (link.saved = link.received) })
  }
}
