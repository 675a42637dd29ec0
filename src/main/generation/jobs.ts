import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { findGeneration, idsUnderWay, updateGeneration } from '../store/generations'
import { Job } from './job'
import type { Providers } from './providers'
import { workFolder } from './results'
import type { GenerationServices } from './services'

/** How long a caller waits to hear whether a job could be stopped. */
const CANCEL_WAIT_MS = 3_000

/** The generations that are under way. */
export class Jobs {
  readonly #services: GenerationServices
  readonly #providers: Providers
  readonly #running = new Map<string, Job>()

  constructor(services: GenerationServices, providers: Providers) {
    this.#services = services
    this.#providers = providers
    services.lifetime.signal.addEventListener('abort', () => this.wake())
  }

  get isBusy(): boolean {
    return [...this.#running.values()].some((job) => !job.isStalled)
  }

  /** Takes up what an earlier run left, and clears away the files of jobs that have ended. */
  async resume(): Promise<void> {
    const folder = workFolder(this.#services)
    const left = await readdir(folder).catch(() => [])
    if (this.#services.lifetime.signal.aborted) return
    for (const id of idsUnderWay(this.#services.db)) this.run(id)
    for (const id of left.filter((name) => !this.#running.has(name)))
      await rm(join(folder, id), { recursive: true, force: true })
  }

  run(id: string): void {
    if (this.#running.has(id)) return
    const job = new Job(this.#services, this.#providers, findGeneration(this.#services.db, id)!)
    this.#running.set(id, job)
    void job
      .run()
      .catch((error: unknown) => this.#services.host.reportFault(error))
      .finally(() => this.#running.delete(id))
  }

  /** Has every job look again now, as when a key has been given. */
  wake(): void {
    for (const job of this.#running.values()) void job.wake()
  }

  /** Resolves when the provider has answered, or soon if it has not. The wish is on disk either way. */
  async cancel(id: string): Promise<void> {
    const { db, lifetime } = this.#services
    const isOpen = () => {
      const row = lifetime.signal.aborted ? undefined : findGeneration(db, id)
      return Boolean(row?.order_json) && row?.cancel === 'wanted'
    }
    if (!findGeneration(db, id)!.cancel) updateGeneration(db, id, { cancel: 'wanted' })
    const timeUp = pause(CANCEL_WAIT_MS, true, { ref: false })
    // The turn under way may have begun before the wish, so it can take a second one.
    for (let turn = 0; turn < 2 && isOpen(); turn++)
      if (await Promise.race([this.#running.get(id)?.wake(), timeUp])) return
  }
}
