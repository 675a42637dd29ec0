import { z } from 'zod'
import { SCRIPT_KINDS } from '../document/block'
import type { Contracts } from './contract'
import { episodeId, projectId } from './fields'
import { pageInput, pageOutput } from './paging'

export const scriptContracts = {
  read_script: {
    input: z.object({
      project_id: projectId,
      episode_id: episodeId,
      scene: z.union([z.string(), z.int()]).optional().describe('A number from list_scenes, such as "12" or "12A"'),
      from_index: z.int().min(0).optional(),
      limit: z.int().min(1).max(500).optional(),
      format: z.enum(['blocks', 'fountain']).optional().describe('fountain adds the same blocks as Fountain text'),
    }),
    output: z.object({
      episode_id: z.string(),
      document_hash: z.string(),
      total_blocks: z.int(),
      next_index: z.int().optional(),
      blocks: z.array(
        z.object({
          index: z.int(),
          node_id: z.string(),
          node_hash: z.string(),
          type: z.enum(SCRIPT_KINDS),
          text: z.string(),
          dual: z.boolean().optional(),
          notes: z.array(z.string()).optional(),
        }),
      ),
      fountain: z.string().optional(),
    }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'Read a script',
      description:
        'Reads a screenplay as it is right now, as blocks (a heading, an action paragraph, a cue, a speech). Pass scene for one scene; while next_index is present, pass it as from_index to read on. propose_script_edits needs the document_hash, node_id and node_hash from here.',
    },
  },
  list_scenes: {
    input: z.object({ project_id: projectId, episode_id: episodeId, ...pageInput }),
    output: z.object({
      episode_id: z.string(),
      scenes: z.array(
        z.object({
          number: z.string(),
          heading: z.string(),
          location: z.string(),
          time_of_day: z.string(),
          characters: z.array(z.string()),
          summary: z.string(),
          node_id: z.string(),
          node_hash: z.string(),
          start_index: z.int(),
          end_index: z.int(),
        }),
      ),
      ...pageOutput,
    }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'List scenes',
      description:
        'The scenes of a screenplay in order, with who speaks in each. start_index is its heading and end_index its last block. Use it to find a scene, then read_script with its number.',
    },
  },
} satisfies Contracts
