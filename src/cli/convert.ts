import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { exportLosses } from '@core/production/export-losses'
import { extensionOf } from '@formats/format'
import { checkSize, LIMITS } from '@formats/plumbing/limits'
import { readManuscript } from '@formats/read'
import { writeManuscript } from '@formats/write'
import { manuscriptType, readArguments } from './arguments'
import { CommandError } from './command-error'
import { checkInputFile, wordWarnings } from './input-file'

export async function convert(args: string[]): Promise<void> {
  const options = { type: { type: 'string' }, force: { type: 'boolean' } } as const
  const { positionals, values } = readArguments('convert', args, 2, options)
  const [source, target] = positionals as [string, string]
  const type = manuscriptType(values.type)
  checkSize(checkInputFile(source), LIMITS.fileMegabytes)
  const existing = statSync(target, { throwIfNoEntry: false })
  if (existing && !existing.isFile()) throw new CommandError(`"${target}" is not a file.`)
  if (existing && !values.force) throw new CommandError(`"${target}" already exists. Pass --force to overwrite it.`)
  if (!existsSync(dirname(target))) throw new CommandError(`There is no folder "${dirname(target)}".`)

  const { manuscript, warnings } = await readManuscript(readFileSync(source), basename(source), { type })
  const bytes = await writeManuscript(manuscript, basename(target))
  // Written beside it first, so that a full disk never leaves half a file in place of a whole one.
  const partial = `${target}.${process.pid}.part`
  try {
    writeFileSync(partial, bytes, { mode: existing?.mode })
    renameSync(partial, target)
  } finally {
    rmSync(partial, { force: true })
  }
  for (const warning of await wordWarnings(warnings)) console.error(`Warning: ${warning}`)
  const losses = manuscript.type === 'screenplay' && exportLosses(manuscript.screenplay, extensionOf(target), 'en')
  if (losses) console.error(`Warning: ${losses}`)
}
