import type { Present, Whereabouts } from '../sync/presence'
import type { AppEvent } from './events'
import type { Outcome, RefusalData } from './refusal'

/** The one IPC channel. */
export const IPC_CHANNEL = 'scenaloom'

/**
 * A port cannot cross the context bridge. The page posts this to its own window with the port,
 * and the preload script hands both to main.
 */
export interface DocumentRequest {
  type: 'open-document'
  projectId: string
  /** An episode or a chapter, or the project's id for the project's own document. */
  documentId: string
}

/** `window.scenaloom`. */
export interface WindowBridge {
  call(name: string, input: unknown): Promise<Outcome<unknown>>
  /** Where a dropped `File` is on the disk. Empty if it is on none. */
  pathOf(file: object): string
  subscribe(listener: (event: AppEvent) => void): () => void
}

/** From a window to main, on a document's port. Closing the port lets go of the document. */
export type ToMain =
  /** `seq` rises by one with each update. */
  | { type: 'update'; update: Uint8Array; seq: number }
  /** Answers `flush`, behind every update made before it. */
  | { type: 'flushed'; token: number }
  | { type: 'whereabouts'; whereabouts: Whereabouts | null }

/** From main to a window, on a document's port. */
export type ToWindow =
  /**
   * The whole document, always the first message. Main may not have read it yet: if it is damaged or of a newer schema,
   * another `state` or a refusal follows.
   */
  | { type: 'state'; updates: Uint8Array[]; readOnly: boolean }
  | { type: 'refused'; refusal: RefusalData }
  /** What others wrote in one commit. A large change comes as many. Main's copy holds the window's up to `received`. */
  | { type: 'updates'; updates: Uint8Array[]; received: number }
  /** Every update up to `seq` is committed. */
  | { type: 'saved'; seq: number }
  /** The last one comes before the window closes. */
  | { type: 'flush'; token: number; isLast: boolean }
  /** Everyone else who has the document open. */
  | { type: 'presence'; others: Present[] }
  /** This copy holds changes that the server refused. It is of no more use: open the document again. */
  | { type: 'replaced' }
  | { type: 'access'; readOnly: boolean }
