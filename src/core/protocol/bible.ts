import { z } from 'zod'
import type { Sighting } from '../project/sightings'
import type { Contracts } from './contract'
import { projectId } from './fields'

/** The window's own. It reads and writes the entries themselves in the project's document. */
export const bibleContracts = {
  /** The speakers and places of every episode, for `readBible`. */
  list_sightings: {
    input: z.object({ project_id: projectId }),
    output: z.object({ sightings: z.custom<Sighting[]>() }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** Stores pictures in a project: the bytes given, else files that it asks for. With `entity_id`, in that entry. */
  add_picture: {
    input: z.object({
      project_id: projectId,
      entity_id: z.string().optional(),
      bytes: z.instanceof(Uint8Array).optional(),
    }),
    output: z.object({ hashes: z.array(z.string()) }),
    scope: 'scripts:write',
    effect: 'write',
  },
} satisfies Contracts
