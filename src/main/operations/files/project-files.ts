import { rename, rm } from 'node:fs/promises'
import { Refusal } from '@core/protocol/refusal'
import { PROJECT_FILE } from '../../project-file/format'
import { partialPathFor } from '../../whole-file'
import { checkReadable, fileNameFor, refuseFile } from '../../tasks/files'
import { bringIn, withIncoming } from './bring-in'
import type { Call } from '../call'
import type { Services } from '../services'

/** The new project's id, or nothing if the writer cancelled. */
export async function importProjectFile(services: Services, { path, bytes }: { path: string; bytes?: Uint8Array }) {
  const { transfers, runTask, sharing } = services
  if (!bytes) await checkReadable(path)
  return transfers.track('import', path, (task) =>
    withIncoming(
      services,
      (databasePath) => runTask('unpackProjectFile', { source: bytes ?? path, databasePath }, task),
      (source, id) =>
        bringIn(services, source, id, { signal: task.signal, onArrival: (made) => sharing.placeNewProject(made) }),
    ),
  )
}

/** Asks where to save. A failure leaves any file that was there as it was. */
export async function exportProjectFile(services: Services, call: Call, projectId: string) {
  const { db, documents, ports, host, transfers, runTask } = services
  const name = fileNameFor(call.project(projectId).title, PROJECT_FILE)
  const path = await host.chooseSavePath({
    name,
    filters: [{ name: 'Scenaloom', extensions: [PROJECT_FILE.slice(1)] }],
  })
  if (!path) return undefined
  await ports.settle()
  await documents.changeEnded()
  call.project(projectId)
  // The file is made from the disk, and must not pass for whole without the latest words.
  if (!documents.save()) throw documents.failure!
  const partial = partialPathFor(path)
  try {
    const written = await transfers.track('export', path, (task) =>
      runTask('writeProjectFile', { databasePath: db.path, projectId, path: partial }, task),
    )
    if (!written) return undefined
    await rename(partial, path)
    return { path, ...written }
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuseFile('cannotSave', path)(error as NodeJS.ErrnoException)
  } finally {
    await rm(partial, { force: true, maxRetries: 3 })
  }
}
