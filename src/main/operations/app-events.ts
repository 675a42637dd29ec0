import type { AppEvent, Subject } from '@core/protocol/events'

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
    const key = `${subject} ${projectId}`
    if (this.#announced.has(key)) return
    this.#announced.add(key)
    setImmediate(() => {
      if (this.#announced.delete(key)) this.emit({ type: 'changed', subject, ...(projectId && { projectId }) })
    })
  }

  close(): void {
    this.#listeners.clear()
  }
}
