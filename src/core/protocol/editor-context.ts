import { z } from 'zod'
import { PROJECT_TYPES } from '../project/project-info'
import type { Contracts } from './contract'
import { nothing, projectId } from './fields'

const editorPlace = z.object({
  project_id: projectId,
  part_id: z.string(),
  /** Absent in a view with no manuscript. With only a caret, `text` is empty. */
  selection: z.object({ first_block_id: z.string(), last_block_id: z.string(), text: z.string() }).optional(),
})
export type EditorPlace = z.output<typeof editorPlace>

export const editorContextContracts = {
  get_editor_context: {
    input: nothing,
    output: z
      .object({
        project_id: z.string(),
        title: z.string(),
        type: z.enum(PROJECT_TYPES),
        episode_id: z.string(),
        document_hash: z.string(),
        scene: z.string(),
        chapter: z.int(),
        rev: z.string(),
        selected_text: z.string(),
        blocks: z.array(
          z.object({ index: z.int(), node_id: z.string(), node_hash: z.string(), type: z.string(), text: z.string() }),
        ),
        note: z.string(),
      })
      .partial(),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'See what the writer has open',
      description:
        'Call this when the writer says "this line", "this scene" or "here". Gives the project and the episode or chapter in their window, the selected words, and the blocks that hold the selection or the caret, with the hashes that a proposal needs. Empty if nothing that you may read is open: then ask.',
    },
  },
  /** The window says where the writer is. Without a place, no project is open. */
  set_editor_place: {
    input: z.object({ place: editorPlace.optional() }),
    output: nothing,
    scope: 'projects:read',
    effect: 'read',
  },
} satisfies Contracts
