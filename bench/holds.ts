// How long a job takes, and the longest that it keeps main from saving a key or the window from showing one.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Scenaloom } from '../e2e/support/scenaloom'
import { median, type Row } from './measure'

const LONGEST_HOLD = { atMost: 50 }
/** 200 words a minute. */
const KEY_MS = 60
/** On a busy machine, `BENCH_CLOCK=cpu` counts main's own CPU time. It leaves out waits for the disk, and the window. */
const BY_CPU = process.env.BENCH_CLOCK === 'cpu'

/** Runs in main or in the window. Returns a function that stops it and gives the longest gap between two turns. */
function watchTurns(_: unknown, byCpu?: boolean): () => Promise<number> {
  const cpu = (used: NodeJS.CpuUsage) => (used.user + used.system) / 1000
  const now = () => (byCpu ? cpu(process.threadCpuUsage()) : performance.now())
  let [last, longest] = [now(), 0]
  const turn = () => ([last, longest] = [now(), Math.max(longest, now() - last)])
  const timer = setInterval(turn, 2)
  // What the job left for the next turns counts too.
  return () => new Promise((done) => setTimeout(() => done((turn(), clearInterval(timer), longest)), 10))
}

/** Runs in the window. Returns a function that gives the longest time from sending a key to main until it was saved. */
function watchSaving(): () => number {
  // oxlint-disable-next-line typescript/unbound-method -- it is put back, and called on a port
  const post = MessagePort.prototype.postMessage
  let longest = NaN
  MessagePort.prototype.postMessage = function (this: MessagePort, message: { type?: string; seq: number } | null) {
    const sent = performance.now()
    const hear = ({ data }: MessageEvent<{ type: string; seq: number }>) => {
      if (data.type !== 'saved' || data.seq < message!.seq) return
      this.removeEventListener('message', hear)
      longest = Math.max(longest || 0, performance.now() - sent)
    }
    if (message?.type === 'update') this.addEventListener('message', hear)
    post.call(this, message)
  }
  return () => ((MessagePort.prototype.postMessage = post), longest)
}

/** A table with a line for each job. A job that is measured again gives its median time and its longest hold. */
export class Jobs {
  readonly #app: Scenaloom
  readonly #table: string
  readonly #cells = new Map<string, Map<string, { isHold: boolean; values: number[] }>>()

  constructor(app: Scenaloom, table: string) {
    this.#app = app
    this.#table = table
  }

  /** `through` names the interface, and is the column of the job's time. */
  async measure<Result>(name: string, job: () => Promise<Result>, through = 'Takes'): Promise<Result> {
    const { electron, page } = this.#app
    const [main, window] = await Promise.all([
      electron.evaluateHandle(watchTurns, BY_CPU),
      page.evaluateHandle(watchTurns),
    ])
    const start = performance.now()
    const result = await job()
    this.#note(name, through, performance.now() - start)
    const inWindow = await window.evaluate((stop) => stop())
    this.#note(name, 'Holds main', await main.evaluate((stop) => stop()), true)
    if (!BY_CPU) this.#note(name, 'Holds window', inWindow, true)
    return result
  }

  /** Types in the open text while the job runs, and notes how long its slowest key waits to be saved. */
  async typeDuring<Result>(name: string, job: () => Promise<Result>): Promise<Result> {
    const { page } = this.#app
    const saving = await page.evaluateHandle(watchSaving)
    const typing = new AbortController()
    const result = job().finally(() => typing.abort())
    while (!typing.signal.aborted) await page.keyboard.press('x', { delay: KEY_MS })
    await sleep(2 * LONGEST_HOLD.atMost)
    this.#note(name, 'Slowest key to be saved', await saving.evaluate((stop) => stop()), true)
    return result
  }

  /** Calls an operation as the window does. */
  call(name: string, operation: string, input?: object) {
    return this.measure(name, () => this.#app.call(operation, input))
  }

  /** For what the writer waits for anyway, such as opening a view. */
  time(name: string, ms: number): void {
    this.#note(name, 'Takes', ms)
  }

  get rows(): Row[] {
    return [...this.#cells].flatMap(([name, cells]) =>
      [...cells].map(([column, { isHold, values }]): Row => {
        const figure = isHold ? { ours: Math.max(...values), target: LONGEST_HOLD } : { ours: median(values) }
        return { name, unit: 'ms', grid: { table: this.#table, column }, ...figure }
      }),
    )
  }

  #note(name: string, column: string, value: number, isHold = false): void {
    const cells = this.#cells.get(name) ?? new Map<string, { isHold: boolean; values: number[] }>()
    this.#cells.set(name, cells.set(column, { isHold, values: [...(cells.get(column)?.values ?? []), value] }))
  }
}
