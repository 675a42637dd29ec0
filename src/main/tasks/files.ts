import { open, readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { getSystemErrorMessage } from 'node:util'
import type { Phrase } from '@core/i18n/message'
import { transferErrors } from '@core/i18n/messages/transfer-errors'
import { inputRefusal } from '@core/protocol/input-refusal'
import type { Refusal } from '@core/protocol/refusal'
import { checkSize, LIMITS } from '@formats/plumbing/limits'
import { writeWholeFile } from '../whole-file'

export function transferRefusal(cause: keyof typeof transferErrors, values?: Phrase['values']): Refusal {
  return inputRefusal(transferErrors[cause], values)
}

export function refuseFile(cause: 'cannotRead' | 'cannotSave', path: string) {
  return (error: NodeJS.ErrnoException): never => {
    if (error.errno === undefined) throw error
    throw transferRefusal(cause, { name: basename(path), cause: getSystemErrorMessage(error.errno) })
  }
}

/** Reads a file that the writer chose. */
export async function readChosenFile(path: string, megabytes = LIMITS.fileMegabytes): Promise<Uint8Array> {
  checkSize((await stat(path).catch(refuseFile('cannotRead', path))).size, megabytes)
  return readFile(path).catch(refuseFile('cannotRead', path))
}

/** For a file that a library will read, and would only call damaged. */
export async function checkReadable(path: string): Promise<void> {
  await (await open(path).catch(refuseFile('cannotRead', path))).close()
}

/** Saves where the writer chose. A failure leaves any file that was there as it was. */
export function saveChosenFile(path: string, bytes: Uint8Array | string): Promise<void> {
  return writeWholeFile(path, bytes).catch(refuseFile('cannotSave', path))
}

/** A title as a file name that every system accepts. */
export function fileNameFor(title: string, extension: string): string {
  const name = title.replace(/[\s\p{Cc}<>:"/\\|?*]+/gu, ' ').replace(/^[\s.]+|[\s.]+$/g, '')
  return `${[...name].slice(0, 80).join('') || 'Scenaloom'}${extension}`
}
