import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Steps } from '@core/document/steps'
import { TURN_MS } from '../documents/long-change'
import type { Services } from './services'

/** Runs work that changes no document, in turns. Anything may change between two, and it throws if the app closes. */
export async function inTurns<Result>({ documents, lifetime }: Services, steps: Steps<Result>): Promise<Result> {
  for (let end = performance.now() + TURN_MS; ;) {
    const step = steps.next()
    if (step.done) return step.value
    if (performance.now() < end) continue
    await nextTurn()
    while (documents.isChangingInTurns) await documents.changeEnded()
    lifetime.signal.throwIfAborted()
    end = performance.now() + TURN_MS
  }
}
