import { z } from 'zod'
import { TERM_KINDS } from '../typing/vocabulary'
import type { Contracts } from './contract'

export const typingContracts = {
  /** What autocomplete learns from every episode but the open one. */
  get_series_vocabulary: {
    input: z.object({ project_id: z.string(), except_episode_id: z.string() }),
    output: z.record(z.enum(TERM_KINDS), z.map(z.string(), z.number())),
    scope: 'projects:read',
    effect: 'read',
  },
  /** The names that spell check takes as right. */
  get_known_names: {
    input: z.object({ project_id: z.string() }),
    output: z.object({ names: z.array(z.string()) }),
    scope: 'projects:read',
    effect: 'read',
  },
} satisfies Contracts
