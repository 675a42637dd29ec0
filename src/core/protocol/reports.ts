import { z } from 'zod'
import { REPORT_TABLES } from '../reports/tables'
import type { Contracts } from './contract'
import { episodeId, projectId } from './fields'
import { pageInput, pageOutput } from './paging'

export const reportContracts = {
  get_script_report: {
    input: z.object({ project_id: projectId, episode_id: episodeId, ...pageInput }),
    output: z.object({
      episode_id: z.string(),
      pages: z.int(),
      running_time_minutes: z.int(),
      words: z.int(),
      scene_count: z.int(),
      character_count: z.int(),
      scenes_locked: z.boolean(),
      pages_locked: z.boolean(),
      revisions: z.array(
        z.object({ name: z.string(), date: z.string().optional(), issued: z.boolean(), active: z.boolean() }),
      ),
      scenes: z.array(
        z.object({
          number: z.string(),
          heading: z.string(),
          page: z.string(),
          eighths: z.int(),
          omitted: z.boolean().optional(),
        }),
      ),
      characters: z.array(z.object({ name: z.string(), lines: z.int(), words: z.int(), scenes: z.int() })),
      page_starts: z.array(
        z.object({ label: z.string(), block: z.int(), offset: z.int(), revision: z.string().optional() }),
      ),
      ...pageOutput,
    }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'Get a script report',
      description:
        'Measures a screenplay as it prints: pages, running time at a minute a page, each scene’s page and length in eighths of a page, each character’s lines (speeches) and words, and whether it is locked or under revision. page_starts gives the block (an index of read_script) and offset at which each page starts. While next_cursor is present, pass it for more of all three lists. Use it rather than estimating length from the text.',
    },
  },
  export_report: {
    input: z.object({ project_id: projectId, episode_id: episodeId, table: z.enum(REPORT_TABLES) }),
    output: z.object({ path: z.string().optional() }),
    scope: 'projects:read',
    effect: 'read',
  },
} satisfies Contracts
