import * as Y from 'yjs'
import { sliceUpdate } from './slice-update'
import type { Steps } from './steps'

/** Builds a document from its log, in one transaction. */
export function replay(updates: readonly Uint8Array[], doc = new Y.Doc()): Y.Doc {
  Y.transact(doc, (transaction) => {
    for (const update of updates) Y.applyUpdate(doc, update)
    // Otherwise Yjs would tidy the marks of a text that is not whole yet, and the log would not hold that change.
    transaction.local = true
  })
  return doc
}

/** `replay`, a little at a time. */
export function* replayInSteps(updates: readonly Uint8Array[], sliceBytes?: number): Steps<Y.Doc> {
  const doc = new Y.Doc()
  for (const update of updates) {
    for (const slice of yield* sliceUpdate(update, sliceBytes)) {
      replay([slice], doc)
      yield
    }
  }
  return doc
}

/** A log as one update, without what was deleted. */
export function stateOfLog(updates: readonly Uint8Array[]): Uint8Array {
  return Y.encodeStateAsUpdate(replay(updates))
}
