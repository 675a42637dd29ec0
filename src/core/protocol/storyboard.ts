import { z } from 'zod'
import type { Contracts } from './contract'
import { projectId } from './fields'

/** The window's own. It reads and writes the shots themselves in the project's document. */
export const storyboardContracts = {
  /** Asks where to save an episode's storyboard as a PDF. No `path` if the writer cancelled. */
  export_storyboard: {
    input: z.object({
      project_id: projectId,
      episode_id: z.string(),
      /** A JPEG of print size for each asset's hash. Only the window can decode every kind of picture and video. */
      stills: z.record(z.string(), z.instanceof(Uint8Array)),
    }),
    output: z.object({ path: z.string().optional() }),
    scope: 'projects:read',
    effect: 'read',
  },
} satisfies Contracts
