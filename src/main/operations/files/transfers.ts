import type { z } from 'zod'
import { transferMessages } from '@core/i18n/messages/transfer-dialogs'
import type { exportOptions, transferContracts } from '@core/protocol/transfers'
import { readableExtensions } from '@formats/read'
import { writableExtensions } from '@formats/write'
import { PROJECT_FILE } from '../../project-file/format'
import { fileNameFor, saveChosenFile } from '../../tasks/files'
import { addImported } from './arrival'
import type { Handlers, OpenProject } from '../call'
import { exportSource, exportTitle } from './export-source'
import { handOverFile } from './hand-over-file'
import type { FileFilter } from '../host'
import { importProjectFile } from './project-files'
import type { Services } from '../services'

export function filterFor(...extensions: string[]): FileFilter {
  const bare = extensions.map((extension) => extension.slice(1))
  return { name: bare.join(', '), extensions: bare }
}

export function transferHandlers(services: Services): Handlers<typeof transferContracts> {
  const { documents, host, transfers, runTask } = services

  /** The text is read after the dialog closes, so that it is the latest. */
  async function saveAs(
    project: () => OpenProject,
    episodeId: string | undefined,
    format: string,
    options?: z.output<typeof exportOptions>,
  ) {
    const path = await host.chooseSavePath({
      name: fileNameFor(exportTitle(project(), episodeId), format),
      filters: [filterFor(format)],
    })
    if (!path) return []
    const source = await documents.holdStill(exportSource(services, project(), episodeId))
    const bytes = await transfers.track('export', path, (task) =>
      runTask('exportManuscript', { source, format, options }, task),
    )
    if (!bytes) return []
    await saveChosenFile(path, bytes)
    return [path]
  }

  return {
    list_formats: () => ({
      readable: readableExtensions(),
      writable: { screenplay: writableExtensions('screenplay'), novel: writableExtensions('novel') },
    }),

    choose_files_to_import: async () => {
      const name = transferMessages.importable[host.locale()]
      const filters = [{ ...filterFor(PROJECT_FILE, ...readableExtensions()), name }]
      return { paths: await host.chooseFiles({ filters, multiple: true }) }
    },

    async import_file(file) {
      if (file.path.toLowerCase().endsWith(PROJECT_FILE))
        return { project_id: await importProjectFile(services, file), warnings: [] }
      const imported = await transfers.track('import', file.path, async (task) => {
        const { project, warnings } = await runTask('importManuscript', file, task)
        return { project_id: await addImported(services, project, task.signal), warnings }
      })
      return imported ?? { warnings: [] }
    },

    export_file: async ({ project_id, episode_id, format, options }, call) => ({
      paths: await saveAs(() => call.project(project_id), episode_id, format, options),
    }),

    async print({ project_id, episode_id }, call) {
      const title = exportTitle(call.project(project_id), episode_id)
      const source = await documents.holdStill(exportSource(services, call.project(project_id), episode_id))
      const name = fileNameFor(title, '.pdf')
      const pdf = await transfers.track('export', name, (task) =>
        runTask('exportManuscript', { source, format: '.pdf' }, task),
      )
      if (!pdf) return { outcome: 'cancelled' }
      const outcome = await host.print(title, pdf)
      return { outcome: outcome === 'failed' ? (await handOverFile(services, name, pdf)).outcome : outcome }
    },

    async save_copy(_, call) {
      const paths: string[] = []
      for (const [projectId, keys] of Map.groupBy(documents.unsavedDocuments, (key) => key.projectId)) {
        const isNovel = call.project(projectId).type === 'novel'
        const episodes = keys.map((key) => key.documentId).filter((id) => id !== projectId)
        for (const episodeId of isNovel || episodes.length === 0 ? [undefined] : episodes)
          paths.push(...(await saveAs(() => call.project(projectId), episodeId, isNovel ? '.md' : '.fountain')))
      }
      return { paths }
    },

    list_transfers: () => ({ transfers: transfers.all }),

    cancel_transfer({ transfer_id }) {
      transfers.cancel(transfer_id)
      return {}
    },
  }
}
