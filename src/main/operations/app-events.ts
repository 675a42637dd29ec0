import type { AppEvent, Subject } from '@core/protocol/events'

const TYPING_PAUSE_MS = 500

/** What main announces: to the windows, to MCP subscriptions and to sync. */
export class AppEvents {
  readonly #listeners = new Set<(event: AppEvent) => void>()
  readonly #announced = new Set<string>()

  subscribe(listener: (event: AppEvent) => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  emit(event: AppEvent): void {
    for (const listener of this.#listeners) listener(event)
  }

  /** Goes out once the current work is committed and answered, and only once however often it is called. */
  changed(subject: Subject, projectId?: string): void {
    this.#announce(subject, projectId, setImmediate)
  }

  /** For what changes with every key: a burst is told once. */
  changing(subject: Subject, projectId: string): void {
    this.#announce(subject, projectId, (tell) => setTimeout(tell, TYPING_PAUSE_MS).unref())
  }

  #announce(subject: Subject, projectId: string | undefined, later: (tell: () => void) => unknown): void {
    const key = `${subject} ${projectId}`
    if (this.#announced.has(key)) return
    this.#announced.add(key)
    later(() => {
      if (this.#announced.delete(key)) this.emit({ type: 'changed', subject, ...(projectId && { projectId }) })
    })
  }

  close(): void {
    this.#listeners.clear()
  }
}
