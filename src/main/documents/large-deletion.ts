import * as Y from 'yjs'

/** About a paragraph. */
export const LARGE_DELETION_WORDS = 50

/** Whether a version may have to be kept before this update, and so point into a log that does not hold it yet. */
export function mayBeLargeDeletion(update: Uint8Array): boolean {
  return unitsIn(Y.decodeUpdate(update).ds) >= LARGE_DELETION_WORDS
}

export function unitsIn({ clients }: Y.Transaction['deleteSet']): number {
  let units = 0
  for (const ranges of clients.values()) for (const { len } of ranges) units += len
  return units
}
