import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import type { ManuscriptType } from '@formats/format'
import { CommandError } from './command-error'
import { USAGE, type CommandName } from './help'

/** Reads a command's options and exactly `count` plain arguments. */
export function readArguments<const Options extends ParseArgsOptionsConfig>(
  command: CommandName,
  args: string[],
  count: number,
  options: Options,
) {
  const misuse = (problem: string) => new CommandError(`${problem}\nUsage: scenaloom ${USAGE[command].form}`)
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true })
    if (parsed.positionals.length === count) return parsed
    const extra = parsed.positionals[count]
    throw new Error(extra === undefined ? 'An argument is missing' : `"${extra}" is one argument too many`)
  } catch (error) {
    throw misuse(`${(error as Error).message.split(/\.\s/)[0]}.`)
  }
}

export function manuscriptType(value: string | undefined): ManuscriptType | undefined {
  const type = value?.toLowerCase()
  if (type === undefined || type === 'novel' || type === 'screenplay') return type
  throw new CommandError(`--type is novel or screenplay, not "${value}".`)
}
