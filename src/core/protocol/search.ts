import { z } from 'zod'
import { MAX_QUERY_LENGTH, RESULT_KINDS, SEARCH_KINDS } from '../project/search'
import type { Contracts } from './contract'
import { nothing, projectId } from './fields'
import { pageInput, pageOutput } from './paging'

const text = z.string().min(1).max(MAX_QUERY_LENGTH)
const query = z.object({ text, matchCase: z.boolean().optional(), wholeWord: z.boolean().optional() })
const write = { scope: 'scripts:write', effect: 'write' } as const

export const searchContracts = {
  search_project: {
    input: z.object({ project_id: projectId, query: z.string().trim().min(1).max(MAX_QUERY_LENGTH), ...pageInput }),
    output: z.object({
      hits: z.array(
        z.object({
          kind: z.enum(SEARCH_KINDS),
          snippet: z.string(),
          id: z.string(),
          episode_id: z.string().optional(),
          index: z.int().optional(),
          chapter: z.int().optional(),
          offset: z.int().optional(),
        }),
      ),
      total: z.int(),
      ...pageOutput,
    }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'Search a project',
      description:
        'Finds a word or phrase, in any case, in every episode or chapter and in characters, locations, props, beats and comments. To read around a hit, pass its index to read_script as from_index, or its offset to read_novel.',
    },
  },

  /** Subjects `manuscripts`, `projects` and `comments`. `limit` is for each kind. */
  find_in_project: {
    input: z.object({ project_id: projectId, query, limit: z.int().min(1) }),
    output: z.object({
      groups: z.array(
        z.object({
          kind: z.enum(RESULT_KINDS),
          total: z.int(),
          hits: z.array(
            z.object({
              id: z.string(),
              part_id: z.string().optional(),
              /** The name of an entry or a beat, or the heading of a line's scene. */
              title: z.string().optional(),
              /** Where the match is in its block. A hit in the text of a scene's card has none. */
              range: z.object({ from: z.int(), to: z.int() }).optional(),
              snippet: z.object({ before: z.string(), match: z.string(), after: z.string() }),
            }),
          ),
        }),
      ),
      /** How many matches `replace_in_project` would replace. */
      replaceable: z.int(),
    }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** In every episode or chapter, keeping a version of each that it changes. */
  replace_in_project: {
    input: z.object({ project_id: projectId, query, replacement: z.string().max(MAX_QUERY_LENGTH) }),
    output: z.object({ replacement_id: z.string(), count: z.int() }),
    ...write,
  },
  /** Lines that were edited since stay as they are, and are counted in `kept`. */
  undo_replacement: {
    input: z.object({ project_id: projectId, replacement_id: z.string() }),
    output: z.object({ kept: z.int() }),
    ...write,
  },
  /** Before the window itself replaces many words in the open episode or chapter. */
  keep_before_replacing: { input: z.object({ project_id: projectId, part_id: z.string() }), output: nothing, ...write },
} satisfies Contracts
