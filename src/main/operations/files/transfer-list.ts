import { basename } from 'node:path'
import type { OutputOf } from '@core/protocol/operations'
import type { Progress } from '../../tasks/task'
import type { AppEvents } from '../app-events'

type Transfer = OutputOf<'list_transfers'>['transfers'][number]

/** The imports and exports under way. */
export class TransferList {
  readonly #running = new Map<Transfer, AbortController>()
  readonly #events: AppEvents
  readonly #closing: AbortSignal
  #count = 0

  constructor(events: AppEvents, closing: AbortSignal) {
    this.#events = events
    this.#closing = closing
  }

  get all(): Transfer[] {
    return [...this.#running.keys()]
  }

  cancel(id: string): void {
    for (const [transfer, controller] of this.#running) if (transfer.transfer_id === id) controller.abort()
  }

  /** Lists `work` while it runs. Undefined if it was cancelled. */
  async track<Result>(
    direction: Transfer['direction'],
    path: string,
    work: (options: { signal: AbortSignal; onProgress: Progress }) => Promise<Result>,
  ): Promise<Result | undefined> {
    const transfer = { transfer_id: String(++this.#count), direction, file_name: basename(path), progress: 0 }
    const controller = new AbortController()
    const signal = AbortSignal.any([controller.signal, this.#closing])
    const onProgress = (done: number) => {
      transfer.progress = done
      this.#events.changed('transfers')
    }
    this.#running.set(transfer, controller)
    onProgress(0)
    try {
      const result = await work({ signal, onProgress })
      return signal.aborted ? undefined : result
    } catch (error) {
      if (signal.aborted) return undefined
      throw error
    } finally {
      this.#running.delete(transfer)
      this.#events.changed('transfers')
    }
  }
}
