import { basename, join } from 'node:path'
import { backupMessages as m } from '@core/i18n/messages/backups'
import { translate } from '@core/i18n/translate'
import type { backupContracts } from '@core/protocol/backups'
import { notFound, worded } from '@core/protocol/refusal'
import { listBackupFiles, readDatabase, type BackupFile } from '../../backups/backup-files'
import { damagedFolder } from '../../backups/repair'
import { allProjects, findProject } from '../../store/projects'
import { forgetRepair, listRepairs } from '../../store/repairs'
import { attempt } from '../../store/salvage'
import { bringIn, withIncoming } from './bring-in'
import type { Handlers } from '../call'
import { exportProjectFile } from './project-files'
import { isoTime, type Services } from '../services'

export function backupHandlers(services: Services): Handlers<typeof backupContracts> {
  const { dataDir, db, backups, transfers, runTask, events, host } = services

  function requireBackup(id: number): BackupFile {
    const backup = listBackupFiles(dataDir).find(({ number }) => number === id)
    if (!backup) throw notFound('backup', 'It may have been thinned out.')
    return backup
  }

  /** Those that were whole by the time the writer cancelled stay. */
  async function restore({ path, createdAt }: BackupFile, projectIds: string[]): Promise<string[]> {
    const date = new Date(createdAt).toLocaleDateString(host.locale(), { dateStyle: 'medium' })
    const retitle = (title: string) => translate(host.locale(), m.copyTitle, { title, date })
    const made: string[] = []
    await transfers.track('import', path, ({ signal, onProgress }) =>
      withIncoming(
        services,
        (databasePath) => runTask('unpackBackup', { path, databasePath }, { signal }),
        async (source) => {
          if (!projectIds.every((id) => findProject(source, id))) throw notFound('project', 'This backup lacks it.')
          for (const id of projectIds) {
            made.push(await bringIn(services, source, id, { signal, retitle }))
            onProgress(made.length / projectIds.length)
          }
        },
      ),
    )
    return made
  }

  return {
    async export_project({ project_id }, call) {
      const saved = await exportProjectFile(services, call, project_id)
      return { paths: saved ? [saved.path] : [], missing_assets: saved?.missingAssets ?? 0 }
    },

    list_backups: () => ({
      backups: listBackupFiles(dataDir).map(({ number, createdAt, bytes }) => {
        return { backup_id: number, created_at: isoTime(createdAt), bytes }
      }),
      failure: backups.failure?.phrase,
    }),

    read_backup({ backup_id }) {
      const { path } = requireBackup(backup_id)
      const projects = attempt(() => readDatabase(path, allProjects))
      if (!projects) throw worded('mcp.storageFailed', m.unreadable)
      return {
        projects: projects.map(({ id, title, updated_at }) => ({
          project_id: id,
          title,
          updated_at: isoTime(updated_at),
        })),
      }
    },

    back_up_now: () => backups.backUp().then(() => ({})),

    restore_backup: ({ backup_id, project_ids }) =>
      backups.inTurn(async () => ({ project_ids: await restore(requireBackup(backup_id), project_ids) })),

    delete_backup: ({ backup_id }) => backups.delete(requireBackup(backup_id)).then(() => ({})),

    show_backup({ backup_id }) {
      host.showFile(requireBackup(backup_id).path)
      return {}
    },

    list_repairs: () => ({ repairs: listRepairs(db) }),

    show_damaged_file({ file }) {
      host.showFile(join(damagedFolder(dataDir), basename(file)))
      return {}
    },

    dismiss_repair({ file }) {
      forgetRepair(db, file)
      events.changed('storage')
      return {}
    },
  }
}
