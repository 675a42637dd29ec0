import { insertCalls, type AppCall } from '../../store/apps'
import { isStorageError, type Database } from '../../store/database'

/** Which app called what, never with what text. Entries are written in batches, so that a read waits for no disk. */
export class CallLog {
  readonly #db: Database
  #waiting: AppCall[] = []

  constructor(db: Database) {
    this.#db = db
  }

  add(call: AppCall): void {
    this.#waiting.push(call)
  }

  /** Says whether there was anything to write. */
  write(): boolean {
    const calls = this.#waiting
    this.#waiting = []
    try {
      if (calls.length > 0) insertCalls(this.#db, calls)
    } catch (error) {
      // A disk that fails is reported for the writer's text; the log can do without these.
      if (!isStorageError(error)) throw error
    }
    return calls.length > 0
  }
}
