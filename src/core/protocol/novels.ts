import { z } from 'zod'
import type { Contracts } from './contract'
import { nothing, projectId } from './fields'

const oneProject = z.object({ project_id: projectId })
/** A date on the writer's own calendar. */
const day = z.iso.date()

export const novelContracts = {
  /** By chapter id. Subjects `manuscripts` and `projects`. */
  count_chapters: {
    input: oneProject,
    output: z.record(z.string(), z.object({ words: z.int(), characters: z.int() })),
    scope: 'projects:read',
    effect: 'read',
  },
  /** The words written on this computer each day, less those cut. Subject `progress`. */
  list_writing_days: { input: oneProject, output: z.record(day, z.int()), scope: 'projects:read', effect: 'read' },
  add_written_words: {
    input: oneProject.extend({ day, words: z.int() }),
    output: nothing,
    scope: 'scripts:write',
    effect: 'write',
  },
} satisfies Contracts
