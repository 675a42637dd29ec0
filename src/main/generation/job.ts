import { isUnderWay, type GenerationStatus } from '@core/generation/kinds'
import { generationKindNames } from '@core/i18n/messages/generation-names'
import { spendingMessages } from '@core/i18n/messages/spending'
import { translate } from '@core/i18n/translate'
import { findGeneration, updateGeneration, type GenerationRow, type JobState } from '../store/generations'
import { refundCharge } from '../store/ledger'
import type { Order } from './order'
import { Trouble, type Problem, type Provider, type Ticket } from './provider'
import type { Providers } from './providers'
import { Results } from './results'
import type { GenerationServices } from './services'

const POLL_MS = { first: 250, most: 5_000 }
const RETRY_MS = { first: 1_000, most: 30_000 }
/** Bad answers in a row before a job fails. */
const MOST_TRIES = 6
const GIVE_UP_MS = 24 * 60 * 60_000

/**
 * Takes one generation to its end. Every step is on disk before it is taken, and each turn starts from what is on disk,
 * so a restart is no different from the next turn. A request is sent only on the way from `ready` to `submitting`.
 */
export class Job {
  /** It can do nothing until the writer gives a key. */
  isStalled = false
  readonly #id: string
  readonly #services: GenerationServices
  readonly #providers: Providers
  readonly #order: Order
  readonly #results: Results
  #waits = 0
  #tries = 0
  #woken = Promise.withResolvers<void>()
  #turned = Promise.withResolvers<void>()

  constructor(services: GenerationServices, providers: Providers, { id, order_json }: GenerationRow) {
    this.#id = id
    this.#services = services
    this.#providers = providers
    this.#order = JSON.parse(order_json!) as Order
    this.#results = new Results(services, id, this.#order)
  }

  /** Cuts its pause short, and resolves when it has done what it is doing. */
  wake(): Promise<void> {
    this.#woken.resolve()
    return this.#turned.promise
  }

  async run(): Promise<void> {
    const { lifetime, host } = this.#services
    for (let row = this.#row(); row; row = this.#row()) {
      this.#woken = Promise.withResolvers()
      const pauseMs = await this.#turn(row)
        .catch((error: unknown) => this.#recover(error))
        // Nothing could be saved. What is on disk still holds.
        .catch((error: unknown) => (host.reportFault(error), RETRY_MS.most))
      this.#turned.resolve()
      this.#turned = Promise.withResolvers()
      if (!pauseMs) continue
      const timer = setTimeout(this.#woken.resolve, pauseMs).unref()
      await this.#woken.promise
      clearTimeout(timer)
    }
    if (!lifetime.signal.aborted) await this.#results.discard()
  }

  /** Undefined once it has ended, its project is deleted or the app is closing. */
  #row(): GenerationRow | undefined {
    const row = this.#services.lifetime.signal.aborted ? undefined : findGeneration(this.#services.db, this.#id)
    return row && isUnderWay(row.status) ? row : undefined
  }

  /** Returns how long to pause before the next one. */
  async #turn(row: GenerationRow): Promise<number | void> {
    const { destination, inputs } = this.#order
    if (row.step === inputs.length) return this.#end('Completed', { ...(await this.#results.deliver()), progress: 100 })
    if (this.#results.has(row.step)) return this.#advance(row.step)
    if (row.phase === 'submitting' && destination.provider !== 'system') throw new Trouble('unknown', 'lostReply')
    if (row.phase !== 'submitted' && row.cancel) return this.#refund('Cancelled', row.step > 0)

    const provider = this.#providers.connect(destination)
    this.isStalled = !provider
    if (provider) return row.phase === 'submitted' ? this.#follow(row, provider.queue!) : this.#send(row, provider)
    if (destination.provider === 'system') throw new Trouble('free', 'noVoice')
    throw row.cancel ? new Trouble('unknown', 'cancelledUnheard') : new Trouble('wait', 'waitingForKey')
  }

  async #send({ step }: GenerationRow, provider: Provider): Promise<void> {
    const input = await this.#results.input(step)
    if (this.#row()?.cancel !== null) return
    this.#save({ phase: 'submitting', problem_json: null, ...(!provider.queue && { status: 'Running' }) })
    const answer = await provider.send(this.#order.request.model, input, this.#services.lifetime.signal)
    if ('bytes' in answer) return this.#keep(step, answer.bytes)
    this.#save({ phase: 'submitted', ticket_json: JSON.stringify(answer.ticket) })
  }

  async #follow(row: GenerationRow, queue: NonNullable<Provider['queue']>): Promise<number | void> {
    const { signal } = this.#services.lifetime
    const ticket = JSON.parse(row.ticket_json!) as Ticket
    if (row.cancel === 'wanted') {
      // If the cancel cannot get through, the result still may.
      const answer = await queue.cancel(ticket, signal).catch(() => undefined)
      if (answer === 'stopped') return this.#refund('Cancelled', row.status === 'Running')
      if (answer) this.#save({ cancel: answer })
    }
    const state = await queue.follow(ticket, signal)
    if (typeof state === 'object') return this.#keep(row.step, state.bytes)
    if (this.#isOverdue(row)) throw new Trouble('maybe billed', 'timedOut')
    this.#tries = 0
    this.#save({
      problem_json: null,
      ...(state === 'running' && { status: 'Running', progress: this.#percent(row.step + 0.5) }),
    })
    return Math.min(POLL_MS.most, POLL_MS.first * 1.5 ** this.#waits++)
  }

  async #keep(step: number, bytes: Uint8Array): Promise<void> {
    await this.#results.keep(step, bytes)
    this.#advance(step)
  }

  #advance(step: number): void {
    this.#waits = this.#tries = 0
    const progress = this.#percent(step + 1)
    this.#save({ step: step + 1, phase: 'ready', ticket_json: null, problem_json: null, status: 'Running', progress })
  }

  #recover(error: unknown): number | void {
    const row = this.#row()
    if (!row) return
    if (!(error instanceof Trouble)) this.#services.host.reportFault(error)
    const { verdict, problem } = error instanceof Trouble ? error : new Trouble('again', 'fault')
    if (verdict === 'unknown') {
      // With no credits at stake there is nothing to settle.
      return this.#end('Failed', { outcome_unknown: row.credits > 0 ? 1 : 0, problem_json: JSON.stringify(problem) })
    }
    const canRetry =
      row.phase !== 'submitting' && (verdict === 'wait' || (verdict === 'again' && ++this.#tries < MOST_TRIES))
    if (canRetry && !this.#isOverdue(row)) {
      this.isStalled = problem.cause === 'waitingForKey'
      if (verdict === 'wait') this.#save({ problem_json: JSON.stringify(problem) })
      return Math.min(RETRY_MS.most, RETRY_MS.first * 2 ** this.#waits++)
    }
    const maybeBilled = verdict !== 'free' || row.step > 0
    // A queue reports a job that it stopped as one that failed.
    if (row.cancel && row.phase === 'submitted') return this.#refund('Cancelled', maybeBilled)
    const cause = verdict !== 'wait' ? problem : ({ cause: canRetry ? 'timedOut' : 'brokenDownload' } as const)
    this.#refund('Failed', maybeBilled, cause)
  }

  /** A computer that has just woken gets a few tries first. */
  #isOverdue({ created_at }: GenerationRow): boolean {
    return this.#waits >= MOST_TRIES && this.#services.now() - created_at > GIVE_UP_MS
  }

  #percent(steps: number): number {
    return Math.min(99, Math.floor((100 * steps) / this.#order.inputs.length))
  }

  #refund(status: GenerationStatus, maybeBilled: boolean, problem?: Problem): void {
    const { db, now } = this.#services
    if (!this.#row()) return
    db.transaction(() => {
      refundCharge(db, this.#id, now(), maybeBilled)
      this.#end(status, { problem_json: problem ? JSON.stringify(problem) : null })
    })
  }

  #end(status: GenerationStatus, changes: Partial<JobState>): void {
    const { events, host } = this.#services
    const { subject, request } = this.#order
    if (!this.#row()) return
    this.#save({ status, order_json: null, ticket_json: null, problem_json: null, ...changes })
    events.changed('credits')
    if (status === 'Cancelled') return
    host.notify({
      title: `${translate(host.locale(), generationKindNames[request.kind])} · ${subject}`,
      body: translate(host.locale(), status === 'Completed' ? spendingMessages.ready : spendingMessages.failed),
      place: { projectId: request.project_id, partId: request.episode_id, blockId: request.node_id },
    })
  }

  #save(changes: Partial<JobState>): void {
    const row = this.#row()
    if (!row || Object.entries(changes).every(([column, value]) => row[column as keyof JobState] === value)) return
    updateGeneration(this.#services.db, this.#id, changes)
    // A table read takes many steps a second.
    const isNews = changes.status !== undefined && changes.status !== row.status
    this.#services.events[isNews ? 'changed' : 'changing']('generations', row.project_id)
  }
}
