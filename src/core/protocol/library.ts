import { z } from 'zod'
import type { Phrase } from '../i18n/message'
import { PROJECT_TYPES } from '../project/project-info'
import type { Contracts } from './contract'
import { nothing, projectId, title } from './fields'
import { projectSummary } from './projects'

const oneProject = z.object({ project_id: projectId })

/** What the writer does with whole projects in the window. */
export const libraryContracts = {
  list_library: {
    input: z.object({ query: z.string().optional(), project_id: projectId.optional() }),
    output: z.object({
      projects: z.array(
        projectSummary.extend({
          trashed_at: z.string().optional(),
          hidden_from_apps: z.boolean(),
          shared: z.boolean(),
        }),
      ),
    }),
    scope: 'projects:read',
    effect: 'read',
  },
  new_project: {
    input: z.object({
      title,
      type: z.enum(PROJECT_TYPES),
      series: z.boolean().optional(),
      language: z.string().optional(),
    }),
    output: oneProject,
    scope: 'scripts:write',
    effect: 'write',
  },
  /** The shell calls it when it shows a window. The first time, an empty library gets the sample screenplay. */
  welcome: { input: nothing, output: nothing, scope: 'scripts:write', effect: 'write' },
  /** Episodes or chapters, without loading their text. */
  list_parts: {
    input: oneProject,
    output: z.object({ parts: z.array(z.object({ part_id: z.string(), number: z.int(), title: z.string() })) }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** An episode or a chapter, at `position` among all parts or else last. */
  add_part: {
    input: oneProject.extend({ title: z.string().max(300).optional(), position: z.int().min(0).optional() }),
    output: z.object({ part_id: z.string() }),
    scope: 'scripts:write',
    effect: 'write',
  },
  rename_project: { input: oneProject.extend({ title }), output: nothing, scope: 'scripts:write', effect: 'write' },
  hide_project_from_apps: {
    input: oneProject.extend({ hidden: z.boolean() }),
    output: nothing,
    scope: 'scripts:write',
    role: 'owner',
    effect: 'write',
  },
  // The trash is this computer's, so any member of a project may use it.
  trash_project: { input: oneProject, output: nothing, scope: 'projects:read', effect: 'write' },
  restore_project: { input: oneProject, output: nothing, scope: 'projects:read', effect: 'write' },
  /** For good, and only from the trash. */
  delete_project: { input: oneProject, output: nothing, scope: 'projects:read', effect: 'write' },
  /** Subject `storage`. `failure` is the reason while text is waiting to be saved. */
  get_storage_status: {
    input: nothing,
    output: z.object({ failure: z.custom<Phrase>().optional() }),
    scope: 'projects:read',
    effect: 'read',
  },
  retry_saving: { input: nothing, output: z.object({ saved: z.boolean() }), scope: 'projects:read', effect: 'write' },
} satisfies Contracts
