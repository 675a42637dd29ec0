import { hasRole } from '@core/access/permissions'
import { CLOSE } from '@core/sync/frames'
import type { ProjectState } from '@core/sync/server-api'
import { FROM_SERVER, nameOf, type DocumentUpdate } from '../documents/documents'
import type { WindowLink } from '../documents/window-ports'
import { documentIdsOf, serverSeqs, unsentDocuments } from '../store/shared-projects'
import type { DocumentKey } from '../store/updates'
import { DocumentSocket } from './document-socket'
import { keepBothSides, setAsideRefused } from './keep-work'
import type { Online } from './services'

/** Sockets for documents that no window shows. */
const MOST_IN_BACKGROUND = 8
/** One of those stays for a while, since whoever changed the document is likely to go on. */
const LINGER_MS = 15_000
const RETRY_MS = 1_000
const WEBSOCKET_TOO_LARGE = 1009

interface Hooks {
  onChange(): void
  /** Asks the server about the project again. */
  refresh(projectId: string): void
  report(error: unknown): void
}

/** Decides which documents have a socket: those that a window shows, and in turn those that either side has changed. */
export class DocumentSync {
  readonly #online: Online
  readonly #states: ReadonlyMap<string, ProjectState>
  readonly #hooks: Hooks
  readonly #sockets = new Map<string, DocumentSocket>()
  /** Documents and projects that are being prepared, or are resting after a failure. */
  readonly #busy = new Set<string>()
  readonly #tooLarge = new Set<string>()
  /** Documents that were changed here during a long time apart, and are not merged yet. */
  readonly #apart = new Set<string>()
  readonly #planned = new Set<string>()
  readonly #longApart: boolean
  /** The documents that wait for a place in the background. */
  #queue: DocumentKey[] = []
  #soon: NodeJS.Timeout | undefined

  constructor(online: Online, states: ReadonlyMap<string, ProjectState>, longApart: boolean, hooks: Hooks) {
    const { documents, ports, server } = (this.#online = online)
    this.#states = states
    this.#longApart = longApart
    this.#hooks = hooks

    const committed = (update: DocumentUpdate) => {
      if (update.origin === FROM_SERVER || !states.has(update.projectId)) return
      const socket = this.#sockets.get(nameOf(update))
      socket?.send(update.update)
      if (!socket || socket.readOnly) this.#planSoon()
      hooks.onChange()
    }
    // A socket belongs to one Y.Doc.
    const loaded = (key: DocumentKey) => this.#close(nameOf(key)) && this.#planSoon()
    const moved = (link: WindowLink) => this.#tellWhereabouts(link)
    const opened = (link: WindowLink) => {
      link.port.postMessage({ type: 'presence', others: this.#sockets.get(nameOf(link))?.others ?? [] })
      this.#planSoon(0)
    }
    documents.on('committed', committed).on('loaded', loaded).on('replaced', loaded)
    ports.on('opened', opened).on('closed', moved).on('moved', moved)
    const timer = setInterval(() => this.#planSoon(), LINGER_MS / 3).unref()
    server.signal.addEventListener('abort', () => {
      documents.off('committed', committed).off('loaded', loaded).off('replaced', loaded)
      ports.off('opened', opened).off('closed', moved).off('moved', moved)
      clearInterval(timer)
      clearTimeout(this.#soon)
      for (const name of this.#sockets.keys()) this.#close(name)
    })
  }

  get hasMerged(): boolean {
    return this.#apart.size === 0
  }

  statusOf(state: ProjectState): 'synced' | 'syncing' | 'tooLarge' {
    const due = this.#due(state).map((documentId) => nameOf({ projectId: state.id, documentId }))
    if (due.some((name) => this.#tooLarge.has(name))) return 'tooLarge'
    return due.length > 0 ? 'syncing' : 'synced'
  }

  serverGrew(key: DocumentKey, seq: number): void {
    const { documents } = this.#states.get(key.projectId)!
    documents[key.documentId] = Math.max(seq, documents[key.documentId] ?? 0)
    if (this.#sockets.get(nameOf(key))?.live) return
    this.#planSoon(0)
    this.#hooks.onChange()
  }

  plan(): void {
    const { db, ports, server } = this.#online
    if (server.signal.aborted) return
    const shown = new Map([...ports.links].map((link) => [nameOf(link), link]))
    const wanted = new Map<string, DocumentKey>()
    for (const state of this.#states.values()) {
      const keyOf = (documentId: string) => ({ projectId: state.id, documentId })
      const unsent = unsentDocuments(db, state.id)
      if (this.#longApart && !this.#planned.has(state.id)) for (const id of unsent) this.#apart.add(nameOf(keyOf(id)))
      this.#planned.add(state.id)
      if (this.#busy.has(state.id)) continue
      if (unsent.length > 0 && !hasRole(state.role, 'editor')) {
        for (const id of unsent) this.#apart.delete(nameOf(keyOf(id)))
        this.#occupy(state.id, () => setAsideRefused(this.#online, state.id))
        continue
      }
      for (const id of unsent) this.#sockets.get(nameOf(keyOf(id)))?.expectReceipt()
      const due = this.#due(state)
      const open = [...shown.values()].filter((link) => link.projectId === state.id).map((link) => link.documentId)
      // Others fetch a project once its own document is there, so at first that one waits for the rest.
      const ownWaits = !state.documents[state.id] && due.some((id) => id !== state.id)
      for (const id of [...open, ...due]) if (id !== state.id || !ownWaits) wanted.set(nameOf(keyOf(id)), keyOf(id))
    }

    const queueWaits = [...wanted.keys()].some((name) => !this.#sockets.has(name) && !shown.has(name))
    for (const [name, { key, readOnly, activeAt }] of this.#sockets) {
      const state = this.#states.get(key.projectId)
      const fits = state && !this.#busy.has(state.id) && readOnly === !hasRole(state.role, 'editor')
      const crowded = queueWaits && this.#sockets.size - shown.size >= MOST_IN_BACKGROUND / 2
      if (!fits || (!wanted.has(name) && (crowded || Date.now() - activeAt > LINGER_MS))) this.#close(name)
    }
    for (const [name, key] of wanted) if (shown.has(name) && this.#canOpen(key)) this.#open(key)
    const inBackground = [...this.#sockets.keys(), ...this.#busy].filter((name) => !shown.has(name)).length
    this.#queue = [...wanted.values()].filter((key) => this.#canOpen(key))
    for (const key of this.#queue.splice(0, MOST_IN_BACKGROUND - inBackground)) this.#open(key)
  }

  #canOpen(key: DocumentKey): boolean {
    const name = nameOf(key)
    if (this.#sockets.has(name) || this.#tooLarge.has(name)) return false
    return this.#states.has(key.projectId) && !this.#busy.has(name) && !this.#busy.has(key.projectId)
  }

  /** Hands a finished socket's place to the next in the queue. Planning anew for each would be slow in a long novel. */
  #passOn(name: string): boolean {
    const isShown = [...this.#online.ports.links].some((link) => nameOf(link) === name)
    const next = isShown ? undefined : this.#queue.shift()
    if (!next || !this.#canOpen(next)) return false
    this.#close(name)
    this.#open(next)
    return true
  }

  /** The documents that one side has changed since they were last in step. */
  #due({ id: projectId, documents }: ProjectState): string[] {
    const { db } = this.#online
    const read = serverSeqs(db, projectId)
    // Not only when the server is ahead: one that was restored from a backup is behind, and gets our copy.
    const differs = (documentId: string) =>
      read.get(documentId) !== (documents[documentId] ?? 0) &&
      !this.#sockets.get(nameOf({ projectId, documentId }))?.live
    // A project that is shared anew has no unsent rows for what an earlier server confirmed.
    const here = read.has(projectId) ? read.keys() : documentIdsOf(db, projectId)
    const changed = [...Object.keys(documents), ...here].filter(differs)
    return [...new Set([...unsentDocuments(db, projectId), ...changed])]
  }

  #open(key: DocumentKey): void {
    const name = nameOf(key)
    const state = this.#states.get(key.projectId)!
    if (this.#apart.has(name) && key.documentId !== key.projectId && state.documents[key.documentId])
      return this.#occupy(name, () => keepBothSides(this.#online, key).then(() => void this.#apart.delete(name)))
    this.#apart.delete(name)
    const confirmed = (seq: number) => {
      const current = this.#states.get(key.projectId)
      if (current) current.documents[key.documentId] = Math.max(seq, current.documents[key.documentId] ?? 0)
      if (!this.#passOn(name)) this.#planSoon(0)
      this.#hooks.onChange()
    }
    const lost = (code?: number) => {
      this.#close(name)
      if (code === CLOSE.tooLarge || code === WEBSOCKET_TOO_LARGE) this.#tooLarge.add(name)
      if (code === CLOSE.forbidden) this.#hooks.refresh(key.projectId)
      this.#rest(name)
    }
    try {
      const listener = { confirmed, lost, report: (error: unknown) => this.#hooks.report(error) }
      this.#sockets.set(name, new DocumentSocket(this.#online, key, !hasRole(state.role, 'editor'), listener))
      this.#tellWhereabouts(key)
    } catch (error) {
      this.#hooks.report(error)
      this.#rest(name)
    }
  }

  #close(name: string): boolean {
    this.#sockets.get(name)?.close()
    return this.#sockets.delete(name)
  }

  #tellWhereabouts(key: DocumentKey): void {
    const links = [...this.#online.ports.links].filter((link) => nameOf(link) === nameOf(key))
    this.#sockets.get(nameOf(key))?.setWhereabouts(links.findLast((link) => link.whereabouts)?.whereabouts ?? null)
  }

  #occupy(name: string, work: () => Promise<void>): void {
    this.#busy.add(name)
    work().then(
      () => this.#rest(name, 0),
      (error: unknown) => {
        if (!this.#online.server.signal.aborted) this.#hooks.report(error)
        this.#rest(name)
      },
    )
  }

  #rest(name: string, ms = RETRY_MS): void {
    this.#busy.add(name)
    setTimeout(() => this.#busy.delete(name) && this.#planSoon(0), ms).unref()
    this.#hooks.onChange()
  }

  #planSoon(ms = 50): void {
    this.#soon ??= setTimeout(() => {
      this.#soon = undefined
      this.#online.documents.afterChange(() => this.plan())
    }, ms).unref()
  }
}
