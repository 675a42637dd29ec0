import { z } from 'zod'
import type { NameHit } from '../project/bible/rename'
import type { Appearance, Sighting } from '../project/bible/sightings'
import type { Contracts } from './contract'
import { nothing, projectId } from './fields'
import { manuscriptText } from './proposals'

const oneEntity = z.object({ project_id: projectId, entity_id: z.string() })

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
  /** The scenes or chapters that an entry is in. */
  list_appearances: {
    input: oneEntity,
    output: z.object({ scenes: z.custom<Appearance[]>() }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** Every use of a character's name. Each `text` is cut down to the words around it. */
  find_name: {
    input: oneEntity,
    output: z.object({ hits: z.custom<NameHit[]>() }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** Renames the entry and the hits of `find_name` with these keys. Refused if one of them is gone. */
  rename_everywhere: {
    input: oneEntity.extend({ name: manuscriptText, keys: z.array(z.string()) }),
    output: z.object({ rename_id: z.string() }),
    scope: 'scripts:write',
    effect: 'write',
  },
  /** For the latest renames of this run. The history keeps the text from before any. */
  undo_rename: { input: z.object({ rename_id: z.string() }), output: nothing, scope: 'scripts:write', effect: 'write' },
} satisfies Contracts
