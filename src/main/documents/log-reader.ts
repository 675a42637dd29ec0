import * as Y from 'yjs'
import { replay, replayInSteps } from '@core/document/replay'
import type { Steps } from '@core/document/steps'
import type { Database } from '../store/database'
import { damagedValue } from '../store/faults'
import { lastSeq, readUpdates, type DocumentKey } from '../store/updates'

export interface ReadLog {
  doc: Y.Doc
  /** How many rows its log has. */
  logLength: number
}

export function isReadableUpdate(update: Uint8Array): boolean {
  try {
    Y.decodeUpdate(update)
    return true
  } catch {
    return false
  }
}

export function readLog(db: Database, key: DocumentKey): ReadLog {
  const log = readUpdates(db, key)
  try {
    return { doc: replay(log), logLength: log.length }
  } catch (error) {
    if (log.every(isReadableUpdate)) throw error
    db.onDamage()
    throw damagedValue()
  }
}

/** Gives nothing if the log changes meanwhile, or cannot be read: `readLog` then tells damage from other causes. */
export function* readLogInSteps(db: Database, key: DocumentKey): Steps<ReadLog | undefined> {
  try {
    const [log, end] = [readUpdates(db, key), lastSeq(db, key)]
    const doc = yield* replayInSteps(log)
    return end === lastSeq(db, key) ? { doc, logLength: log.length } : undefined
  } catch {
    return undefined
  }
}
