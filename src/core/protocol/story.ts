import { z } from 'zod'
import { ENTITY_KINDS } from '../project/bible/entity'
import type { Contracts } from './contract'
import { episodeId, projectId } from './fields'
import { pageInput, pageOutput } from './paging'
import { applied, manuscriptText, oneBatch, oneProposal, proposed, summary } from './proposals'

// Models give an age as a number as often as not.
const fields = z.record(z.string(), z.union([manuscriptText, z.number()]))
const chapter = z.int().min(0).optional()

const projectEdit = z.object({
  op: z.enum([
    'add_chapter',
    'rename_chapter',
    'move_chapter',
    'add_entity',
    'add_relation',
    'update_beat',
    'set_outline',
    'set_description',
    'rename_character',
  ]),
  title: manuscriptText.optional(),
  text: manuscriptText.optional(),
  chapter,
  after_chapter: chapter,
  kind: z.enum(ENTITY_KINDS).optional(),
  name: manuscriptText.optional(),
  fields: fields.optional(),
  entity_id: z.string().optional(),
  other_entity_id: z.string().optional(),
  beat_id: z.string().optional(),
  episode_id: z.string().optional(),
})
export type ProjectEdit = z.output<typeof projectEdit>

const reads = { scope: 'projects:read', effect: 'read' } as const
const writes = { scope: 'scripts:write', effect: 'write' } as const

export const storyContracts = {
  list_entities: {
    input: z.object({ project_id: projectId, kind: z.enum(ENTITY_KINDS), ...pageInput }),
    output: z.object({
      entities: z.array(
        z.object({
          entity_id: z.string(),
          name: z.string(),
          aliases: z.array(z.string()).optional(),
          rev: z.string(),
          fields: z.record(z.string(), z.string()),
          scene_count: z.int(),
          relations: z.array(
            z.object({
              entity_id: z.string(),
              name: z.string(),
              text: z.string(),
              other_entity_id: z.string(),
              other_name: z.string(),
            }),
          ),
        }),
      ),
      ...pageOutput,
    }),
    ...reads,
    tool: {
      title: 'List characters, locations or props',
      description:
        'Reads the story bible, for all episodes. A script’s speakers and places are in it by themselves; add others with propose_project_edits. A relation reads: name, text, other_name. In a novel, scene_count counts chapters.',
    },
  },
  get_story_structure: {
    input: z.object({ project_id: projectId, episode_id: episodeId, ...pageInput }),
    output: z.object({
      beats: z.array(
        z.object({
          beat_id: z.string(),
          title: z.string(),
          text: z.string(),
          node_id: z.string().optional(),
          chapter: z.int().optional(),
        }),
      ),
      target_length: z.int(),
      outline: z.string(),
      episode_outline: z.string().optional(),
      ...pageOutput,
    }),
    ...reads,
    tool: {
      title: 'Get beats and outline',
      description:
        'The writer’s plan: the beat sheet in order (node_id is a beat’s scene), the story outline and, in a series, the episode’s. target_length is in pages, or words for a novel; 0 if not set. Add a beat with propose_script_edits; change a beat or an outline with propose_project_edits.',
    },
  },
  propose_project_edits: {
    input: z.object({ project_id: projectId, edits: z.array(projectEdit).min(1).max(20), summary }),
    output: proposed,
    ...writes,
    tool: {
      title: 'Propose project edits',
      description: `Proposes 1 to 20 changes to chapters, the story bible or the plan. It changes nothing: show the writer the previews and, once they agree, call apply_project_edits. Chapter numbers are as they stand now; ids come from list_entities and get_story_structure. Each op takes:
- add_chapter: title, text? (plain; a blank line starts a paragraph), after_chapter? (0: first; default: last)
- rename_chapter: chapter, title
- move_chapter: chapter, after_chapter
- add_entity: kind, name, fields? (as in update_entity)
- add_relation: entity_id, other_entity_id, text (what the first is to the other: "sister of"). For an entity added in this proposal, give its name
- update_beat: beat_id, title?, text? (its scene stays)
- set_outline: text, and episode_id or chapter, or neither for the whole story
- set_description: text
- rename_character: entity_id, name. Renames cues, mentions and the entry everywhere, in capitals where they were; "will" stays when WILL is renamed. count is how many places`,
    },
  },
  apply_project_edits: {
    input: oneProposal,
    output: applied.extend({
      entity_ids: z.array(z.string()).optional(),
      relation_ids: z.array(z.string()).optional(),
      chapters: z.array(z.object({ chapter_id: z.string(), number: z.int() })).optional(),
      version_id: z.string().optional(),
    }),
    ...writes,
    tool: {
      title: 'Apply project edits',
      description:
        'Applies a proposal from propose_project_edits, only after the writer has seen the previews and agreed. All or nothing. Returns the ids of what it created, and a batch_id to undo. On mcp.approvalRequired, tell the writer to press Apply in Scenaloom’s AI panel.',
      destructive: true,
      idempotent: true,
    },
  },
  undo_project_edits: {
    input: oneBatch,
    output: oneBatch,
    ...writes,
    tool: {
      title: 'Undo project edits',
      description:
        'Undoes an applied batch of project edits when the writer asks. Refused only if someone has since written in what it created or changed. list_proposals gives batch ids.',
      destructive: true,
      idempotent: true,
    },
  },
  update_entity: {
    input: z.object({
      project_id: projectId,
      entity_id: z.string(),
      base_rev: z.string().describe('Its rev from list_entities'),
      fields,
    }),
    output: z.object({ update_id: z.string(), rev: z.string() }),
    ...writes,
    tool: {
      title: 'Update a character, location or prop',
      description:
        'Sets the given fields of a story bible entry at once, so ask the writer first. A character has gender, age, occupation, bio, appearance; a location scouting_status, description; a prop description. "" clears one. Keep update_id to undo. To rename, use propose_project_edits.',
      destructive: true,
    },
  },
  undo_entity_update: {
    input: z.object({ update_id: z.string() }),
    output: z.object({ rev: z.string() }),
    ...writes,
    tool: {
      title: 'Undo an entity update',
      description: 'Undoes update_entity when the writer asks. Refused if a field that it set has changed since.',
      destructive: true,
      idempotent: true,
    },
  },
} satisfies Contracts
