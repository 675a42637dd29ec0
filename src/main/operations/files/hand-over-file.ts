import { rmSync } from 'node:fs'
import { mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Services } from '../services'

/**
 * Opens bytes in the app that the system has for such a file, or else shows the file in its folder. Only this user can
 * read it, and it goes when Scenaloom ends.
 */
export async function handOverFile({ host, lifetime }: Services, name: string, bytes: Uint8Array) {
  const folder = await mkdtemp(join(tmpdir(), 'scenaloom-'))
  lifetime.onClose(() => rmSync(folder, { recursive: true, force: true }))
  const path = join(folder, name)
  await writeFile(path, bytes, { mode: 0o600 })
  if (await host.openFile(path)) return { outcome: 'opened', path } as const
  host.showFile(path)
  return { outcome: 'shown', path } as const
}
