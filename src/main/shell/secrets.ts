import { hash } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { safeStorage } from 'electron'
import type { Host } from '../operations/host'
import { writeWholeFileSync } from '../whole-file'

/** One encrypted file for each secret. Without a keyring nothing is written, and a secret lasts for this run. */
export function createSecrets(dataDir: string): Host['secrets'] {
  const folder = join(dataDir, 'secrets')
  const known = new Map<string, string>()
  const fileOf = (name: string) => join(folder, hash('sha256', name))
  // `basic_text` encrypts with a password that is in Chromium's source.
  const persistent = () =>
    safeStorage.isEncryptionAvailable() &&
    (process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text')

  return {
    persistent,

    get(name) {
      if (known.has(name)) return known.get(name)
      try {
        const encrypted = readFileSync(fileOf(name))
        return safeStorage.decryptString(encrypted)
      } catch {
        // Never set, or the keyring is locked or another one: either way the writer is asked for it.
        return undefined
      }
    },

    set(name, value) {
      const file = fileOf(name)
      known.delete(name)
      if (value === undefined || !persistent()) rmSync(file, { force: true })
      else {
        mkdirSync(folder, { recursive: true, mode: 0o700 })
        writeWholeFileSync(file, safeStorage.encryptString(value), { mode: 0o600, flush: true })
      }
      if (value !== undefined) known.set(name, value)
    },
  }
}
