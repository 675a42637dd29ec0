import { setImmediate as nextTurn } from 'node:timers/promises'
import { unwrap, type Outcome } from '@core/protocol/refusal'
import { transferRefusal } from './files'
import type { RunTask } from './task'
import type { WorkerMessage } from './worker'
import createWorker from './worker?nodeWorker'

const MOST_MEGABYTES = 2048

/** A thread for each task: it can be stopped at any point, and takes its libraries and its memory with it. */
export const runInWorker: RunTask = async (name, input, { signal, onProgress } = {}) => {
  // Starting a thread and copying its input take a turn of their own.
  await nextTurn()
  signal?.throwIfAborted()
  const worker = createWorker({
    workerData: { name, input },
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
  })
  const { promise, resolve, reject } = Promise.withResolvers<Outcome<unknown>>()
  const abort = () => reject(signal?.reason)
  signal?.addEventListener('abort', abort)
  worker.on('message', (message: WorkerMessage) =>
    'ok' in message ? resolve(message) : onProgress?.(message.progress),
  )
  worker.on('error', (error: NodeJS.ErrnoException) =>
    reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? transferRefusal('outOfMemory') : error),
  )
  try {
    return unwrap(await promise) as never
  } finally {
    signal?.removeEventListener('abort', abort)
    void worker.terminate()
  }
}
