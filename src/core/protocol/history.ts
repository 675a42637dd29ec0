import { z } from 'zod'
import { VERSION_REASONS, type Snapshot } from '../project/version'
import type { Contracts } from './contract'
import { episodeId, projectId, title } from './fields'
import { pageInput, pageOutput } from './paging'

const version = z.object({
  version_id: z.string(),
  name: z.string(),
  author: z.string(),
  reason: z.enum(VERSION_REASONS),
  created_at: z.string(),
})
const onePart = z.object({ project_id: projectId, part_id: z.string() })
const oneVersion = z.object({ project_id: projectId, version_id: z.string() })

/** Subject `versions`. */
export const historyContracts = {
  list_versions: {
    input: z.object({
      project_id: projectId,
      episode_id: episodeId,
      chapter: z.int().min(0).optional().describe('In a novel. Default: every chapter'),
      ...pageInput,
    }),
    output: z.object({ versions: z.array(version.extend({ chapter: z.int().optional() })), ...pageOutput }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'List versions',
      description:
        'Earlier states of an episode or chapter, newest first, for compare_versions. One kept for a batch or its undo holds the text from just before, under the batch’s summary. Only the writer can restore one, under History in Scenaloom.',
    },
  },
  compare_versions: {
    input: z.object({
      project_id: projectId,
      from_version_id: z.string(),
      to_version_id: z.string().optional().describe('Default: the text now'),
      ...pageInput,
    }),
    output: z.object({
      total_changes: z.int(),
      changes: z.array(
        z.object({
          change: z.string(),
          node_id: z.string().optional(),
          type: z.string(),
          scene: z.string().optional(),
          before: z.string(),
          after: z.string(),
          continued: z.boolean().optional(),
        }),
      ),
      ...pageOutput,
    }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'Compare versions',
      description:
        'The blocks that were added, removed, reworded, restyled or moved (a whole scene) between two versions of one episode or chapter. Ids come from list_versions or an apply. A long block goes on in entries marked continued.',
    },
  },
  /** All of one episode's or chapter's versions, newest first. `author` is empty for the writer at this computer. */
  list_history: {
    input: onePart,
    output: z.object({ versions: z.array(version) }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** The version from before a batch of an AI app's edits, if the batch changed any text. */
  find_batch_version: {
    input: z.object({ batch_id: z.string() }),
    output: z.object({ version: oneVersion.extend({ part_id: z.string() }).optional() }),
    scope: 'projects:read',
    effect: 'read',
  },
  read_version: { input: oneVersion, output: z.custom<Snapshot>(), scope: 'projects:read', effect: 'read' },
  /** Keeps the text as it is now under a name or, given a version, the text of that one. */
  name_version: {
    input: onePart.extend({ name: title, version_id: z.string().optional() }),
    output: z.object({ version_id: z.string() }),
    scope: 'scripts:write',
    effect: 'write',
  },
  /** `scene_id` is an id of `compareScenes`. If anything changed, restoring what it returns takes it back. */
  restore_version: {
    input: oneVersion.extend({ scene_id: z.string().optional() }),
    output: z.object({ version_id: z.string().optional(), scene_id: z.string().optional() }),
    scope: 'scripts:write',
    effect: 'write',
  },
} satisfies Contracts
