import { statSync } from 'node:fs'
import type { Phrase } from '@core/i18n/message'
import { CommandError } from './command-error'

/** Returns its size. */
export function checkInputFile(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new CommandError(`There is no file "${path}".`)
  if (!stats.isFile()) throw new CommandError(`"${path}" is not a file.`)
  return stats.size
}

export async function wordWarnings(warnings: Phrase[]): Promise<string[]> {
  if (warnings.length === 0) return []
  const { say } = await import('@core/i18n/translate')
  return warnings.map((warning) => say('en', warning))
}
