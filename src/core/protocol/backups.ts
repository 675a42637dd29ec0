import { z } from 'zod'
import type { Phrase } from '../i18n/message'
import type { Contracts } from './contract'
import { nothing, projectId } from './fields'

const oneBackup = z.object({ backup_id: z.int() })
const oneRepair = z.object({ file: z.string() })
const repairReport = oneRepair.extend({
  /** Whether any text, version, comment or picture could not be read from the damaged file. */
  writing_lost: z.boolean(),
  apps_lost: z.boolean(),
  credits_lost: z.boolean(),
  /** The time of the backup that filled the gaps, if there were gaps and a backup. */
  backup_at: z.string().optional(),
})
export type RepairReport = z.infer<typeof repairReport>

/** Whole projects and the whole library, kept and brought back. Subject `backups`. */
export const backupContracts = {
  /** Asks where to save a project file. No `paths` if the writer cancelled. */
  export_project: {
    input: z.object({ project_id: projectId }),
    output: z.object({ paths: z.array(z.string()), missing_assets: z.int() }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** The last one made comes first. `failure` is why the latest attempt failed. */
  list_backups: {
    input: nothing,
    output: z.object({
      backups: z.array(oneBackup.extend({ created_at: z.string(), bytes: z.int() })),
      failure: z.custom<Phrase>().optional(),
    }),
    scope: 'projects:read',
    effect: 'read',
  },
  read_backup: {
    input: oneBackup,
    output: z.object({
      projects: z.array(z.object({ project_id: projectId, title: z.string(), updated_at: z.string() })),
    }),
    scope: 'projects:read',
    effect: 'read',
  },
  back_up_now: { input: nothing, output: nothing, scope: 'scripts:write', effect: 'write' },
  /** Adds a copy of each project, on this computer only. Nothing that is in the library changes. */
  restore_backup: {
    input: oneBackup.extend({ project_ids: z.array(projectId).min(1) }),
    output: z.object({ project_ids: z.array(projectId) }),
    scope: 'scripts:write',
    effect: 'write',
  },
  delete_backup: { input: oneBackup, output: nothing, scope: 'scripts:write', effect: 'write' },
  show_backup: { input: oneBackup, output: nothing, scope: 'projects:read', effect: 'read' },
  /** Subject `storage`. The repairs of the database that the writer has not dismissed. */
  list_repairs: {
    input: nothing,
    output: z.object({ repairs: z.array(repairReport) }),
    scope: 'projects:read',
    effect: 'read',
  },
  show_damaged_file: { input: oneRepair, output: nothing, scope: 'projects:read', effect: 'read' },
  dismiss_repair: { input: oneRepair, output: nothing, scope: 'projects:read', effect: 'write' },
} satisfies Contracts
