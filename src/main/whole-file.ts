import { randomUUID } from 'node:crypto'
import { renameSync, writeFileSync } from 'node:fs'
import { rename, rm, writeFile } from 'node:fs/promises'

/** Where a file is written before it takes its name. */
export const partialPathFor = (path: string): string => `${path}.${randomUUID().slice(0, 8)}.partial`

/** The file is whole under its name, or not there. */
export async function writeWholeFile(
  path: string,
  bytes: Uint8Array | string,
  options: { mode?: number } = {},
): Promise<void> {
  const partial = partialPathFor(path)
  try {
    await writeFile(partial, bytes, { ...options, flush: true })
    await rename(partial, path)
  } finally {
    await rm(partial, { force: true })
  }
}

/** The same for a small file of Scenaloom's own, which only one process writes. */
export function writeWholeFileSync(
  path: string,
  text: Uint8Array | string,
  options: { mode: number; flush?: boolean },
): void {
  writeFileSync(`${path}.new`, text, options)
  renameSync(`${path}.new`, path)
}
