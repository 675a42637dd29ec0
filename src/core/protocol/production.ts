import { z } from 'zod'
import { LONGEST_NAME, MOST_NAMES } from '../production/copies'
import type { Contracts } from './contract'
import { episodeId, nothing, projectId } from './fields'

const script = z.object({ project_id: projectId, episode_id: episodeId })
const locks = script.extend({ scenes: z.boolean().optional(), pages: z.boolean().optional() })
const writes = { scope: 'scripts:write', effect: 'write' } as const

/** The writer's alone: none of these is a tool. */
export const productionContracts = {
  /** Also relocks. The first lock keeps a version, to mark later changes against. */
  lock_script: { input: locks, output: nothing, ...writes },
  unlock_script: { input: locks, output: z.object({ version_id: z.string() }), ...writes },
  /** Takes back the latest unlocking, as if all that was written since had been written under the old locks. */
  restore_locks: { input: script, output: nothing, ...writes },
  /** Starts marking changes with the open set, or else the next one. `on: false` stops. */
  mark_revisions: { input: script.extend({ on: z.boolean() }), output: nothing, ...writes },
  /** Issues the open set and keeps a version. */
  issue_revision: {
    input: script.extend({
      name: z.string().trim().min(1).max(40).optional(),
      date: z.iso.date().optional(),
      start_next: z.boolean().optional(),
    }),
    output: z.object({ set_id: z.string(), version_id: z.string() }),
    ...writes,
  },
  /** Marks what changed between two versions, by default up to now, with the open set or else the next one. */
  mark_changes: {
    input: script.extend({ from_version_id: z.string(), to_version_id: z.string().optional() }),
    output: z.object({ set: z.string(), marked: z.boolean() }),
    ...writes,
  },
  /** Asks where to save a PDF, and saves one beside that for each of `names`. */
  export_production: {
    input: script.extend({
      /** Only the pages of this set. */
      revision_id: z.string().optional(),
      /** Sides: only these scenes, by their headings' ids. */
      scene_ids: z.array(z.string()).min(1).optional(),
      names: z.array(z.string().trim().min(1).max(LONGEST_NAME)).max(MOST_NAMES).optional(),
      tint: z.boolean().optional(),
      revision_marks: z.boolean().optional(),
      title_page: z.boolean().optional(),
    }),
    output: z.object({ paths: z.array(z.string()) }),
    scope: 'projects:read',
    effect: 'read',
  },
} satisfies Contracts
