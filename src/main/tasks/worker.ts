import { parentPort, workerData } from 'node:worker_threads'
import { Refusal, type Outcome } from '@core/protocol/refusal'
import type { TaskName } from './task'
import { tasks } from './tasks'

export type WorkerMessage = { progress: number } | Outcome<unknown>

const { name, input } = workerData as { name: TaskName; input: never }
const send = (message: WorkerMessage) => parentPort!.postMessage(message)

let percent = 0
function reportProgress(done: number): void {
  if (Math.floor(done * 100) > percent) send({ progress: (percent = Math.floor(done * 100)) / 100 })
}

async function work(): Promise<void> {
  try {
    send({ ok: true, value: await tasks[name](input, reportProgress) })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    send({ ok: false, refusal: { code: error.code, message: error.message, phrase: error.phrase } })
  }
}

// Under Electron a rejection is only a warning, and main must hear of the fault.
work().catch((error: unknown) =>
  process.nextTick(() => {
    throw error
  }),
)
