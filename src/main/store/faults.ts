import { phrase } from '@core/i18n/message'
import { storageFaults } from '@core/i18n/messages/storage'
import { Refusal, worded } from '@core/protocol/refusal'

export type StorageFault = Exclude<keyof typeof storageFaults, 'other'>

/** By SQLite's result code, extended or primary, or by the system's. */
const FAULTS: Record<string, StorageFault | undefined> = {
  8: 'readOnly',
  11: 'damaged',
  13: 'full',
  26: 'damaged',
  // The shared memory file could not grow.
  4874: 'full',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EACCES: 'readOnly',
  EPERM: 'readOnly',
  EROFS: 'readOnly',
}

export function faultOf(error: unknown): StorageFault | undefined {
  if (!(error instanceof Error)) return undefined
  const { errcode = 0, code = '' } = error as Error & { errcode?: number; code?: string }
  return FAULTS[errcode] ?? FAULTS[errcode & 0xff] ?? FAULTS[code]
}

/** What is wrong with the disk, and what the writer can do about it. */
export function storageRefusal(error: unknown): Refusal {
  const fault = faultOf(error)
  if (fault) return worded('mcp.storageFailed', storageFaults[fault])
  const reason = error instanceof Error ? error.message : String(error)
  return new Refusal('mcp.storageFailed', `The disk reported: ${reason}.`, phrase(storageFaults.other, { reason }))
}

/** The error that SQLite would have thrown, for damage inside a value, which it does not notice. */
export function damagedValue(): Error {
  return Object.assign(new Error('a stored value is malformed'), { code: 'ERR_SQLITE_ERROR', errcode: 11 })
}
