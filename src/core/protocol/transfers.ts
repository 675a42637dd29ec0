import { z } from 'zod'
import type { Phrase } from '../i18n/message'
import type { Contracts } from './contract'
import { nothing, projectId } from './fields'

const manuscriptType = z.enum(['screenplay', 'novel'])
/** Empty when the writer cancelled. */
const savedFiles = z.object({ paths: z.array(z.string()) })

export const exportOptions = z.object({ watermark: z.string().max(100).optional() })

/** Files in and out. The long part of each runs off main's thread, and shows in `list_transfers` (subject `transfers`). */
export const transferContracts = {
  /** Extensions, each with its dot. */
  list_formats: {
    input: nothing,
    output: z.object({ readable: z.array(z.string()), writable: z.record(manuscriptType, z.array(z.string())) }),
    scope: 'projects:read',
    effect: 'read',
  },
  choose_files_to_import: { input: nothing, output: savedFiles, scope: 'scripts:write', effect: 'read' },
  /** From `path`, or from `bytes` for a dropped file, whose name is then the path. No `project_id` if it was cancelled. */
  import_file: {
    input: z.object({ path: z.string(), bytes: z.instanceof(Uint8Array).optional(), type: manuscriptType.optional() }),
    output: z.object({ project_id: z.string().optional(), warnings: z.array(z.custom<Phrase>()) }),
    scope: 'scripts:write',
    effect: 'write',
    cli: true,
  },
  /** Asks where to save one episode (by default the first) or a whole novel. `format` is an extension. */
  export_file: {
    input: z.object({
      project_id: projectId,
      episode_id: z.string().optional(),
      format: z.string().regex(/^\.[a-z]+$/),
      options: exportOptions.optional(),
    }),
    output: savedFiles,
    scope: 'projects:read',
    effect: 'read',
  },
  /** Prints the pages of the PDF. Where no printer can be reached, the PDF is `opened` in another app, or `shown` in its folder. */
  print: {
    input: z.object({ project_id: projectId, episode_id: z.string().optional() }),
    output: z.object({ outcome: z.enum(['printed', 'cancelled', 'opened', 'shown']) }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** While saving fails: asks where to put a copy, from memory, of each manuscript with unsaved text. */
  save_copy: { input: nothing, output: savedFiles, scope: 'projects:read', effect: 'read' },
  list_transfers: {
    input: nothing,
    output: z.object({
      transfers: z.array(
        z.object({
          transfer_id: z.string(),
          direction: z.enum(['import', 'export']),
          file_name: z.string(),
          /** From 0 to 1. */
          progress: z.number(),
        }),
      ),
    }),
    scope: 'projects:read',
    effect: 'read',
  },
  cancel_transfer: {
    input: z.object({ transfer_id: z.string() }),
    output: nothing,
    scope: 'projects:read',
    effect: 'write',
  },
} satisfies Contracts
