import { z } from 'zod'
import { SCRIPT_KINDS } from '../document/block'
import type { Contracts } from './contract'
import { episodeId, projectId } from './fields'
import { pageInput, pageOutput } from './paging'
import { applied, manuscriptText, oneBatch, oneProposal, proposed, summary } from './proposals'

// An edit is one flat object, because several clients cannot take a union. Which fields an op needs is checked in core/edits.

const scriptEdit = z.object({
  op: z.enum([
    'rewrite_line',
    'insert_action',
    'replace_text',
    'replace_all',
    'insert_blocks',
    'replace_blocks',
    'delete_blocks',
    'set_block_type',
    'move_scene',
    'omit_scene',
    'add_beat',
  ]),
  node_id: z.string().optional(),
  node_hash: z.string().optional(),
  end_node_id: z.string().optional(),
  before_node_id: z.string().optional(),
  text: manuscriptText.optional(),
  find: manuscriptText.optional(),
  replace: manuscriptText.optional(),
  match_case: z.boolean().optional(),
  whole_word: z.boolean().optional(),
  fountain: manuscriptText.optional(),
  position: z.enum(['after', 'before', 'start', 'end']).optional(),
  type: z.enum(SCRIPT_KINDS).optional(),
  title: manuscriptText.optional(),
})
export type ScriptEdit = z.output<typeof scriptEdit>

const novelEdit = z.object({
  op: z.enum(['replace', 'append', 'insert_before', 'insert_after']),
  find: manuscriptText.optional(),
  replace: manuscriptText.optional(),
  text: manuscriptText.optional(),
})
export type NovelEdit = z.output<typeof novelEdit>

const chapter = z.int().min(0)
const writes = { scope: 'scripts:write', effect: 'write' } as const
const APPLY =
  'Call it only after the writer has seen the previews and agreed. All or nothing; version_id holds the text from before, and calling again changes nothing more. Keep batch_id to undo. On mcp.approvalRequired, tell the writer to press Apply in Scenaloom’s AI panel.'

export const editContracts = {
  propose_script_edits: {
    input: z.object({
      project_id: projectId,
      episode_id: episodeId,
      document_hash: z.string().describe('From read_script, or from your last apply or undo'),
      edits: z.array(scriptEdit).min(1).max(6),
      summary,
      guard: z
        .enum(['document', 'lines'])
        .optional()
        .describe(
          'document (default): refused if anything in the script changes. lines: only if these lines do, so the writer can type elsewhere',
        ),
    }),
    output: proposed,
    ...writes,
    tool: {
      title: 'Propose script edits',
      description: `Proposes 1 to 6 edits to a screenplay, which must not overlap. It changes no text: the writer sees them marked in Scenaloom for 30 minutes. Call read_script first. Then show the writer the previews and, once they agree, call apply_script_edits.
"line" means a block’s node_id and node_hash. text, find and replace are plain text; emphasis and notes around them stay. Each op takes:
- rewrite_line: line, text (all its new words)
- replace_text: line, find (occurs once in it), replace
- replace_all: find, replace, match_case?, whole_word? (both default true). To rename a character, use propose_project_edits
- insert_action: line, text (new action after it)
- insert_blocks: fountain, position (after or before, with a line; start or end, without). For dialogue or whole scenes, also in an empty script
- replace_blocks: line, end_node_id? (last of the range), fountain. Use one for many lines of a scene
- delete_blocks: line, end_node_id?
- set_block_type: line, type
- move_scene: its heading’s line, before_node_id? (another heading; default: the end)
- omit_scene: its heading’s line (leaves OMITTED with its number)
- add_beat: title, text?, node_id? (ties it to that scene, and cannot be set later: apply a new scene first, then find it with list_scenes)
In a locked script, deleting or moving a scene leaves OMITTED; tell the writer a preview’s new_pages (such as 38A), new_scenes and omitted_scenes.
Fountain: a blank line between elements; a cue in capitals with (parenthetical) and dialogue right below; a heading starts INT. or EXT. Start any other heading with "." and a cue without capitals (Chinese, Korean) with "@".`,
    },
  },
  apply_script_edits: {
    input: oneProposal,
    output: applied.extend({
      document_hash: z.string(),
      version_id: z.string(),
      beat_ids: z.array(z.string()).optional(),
    }),
    ...writes,
    tool: {
      title: 'Apply script edits',
      description: `Applies a proposal from propose_script_edits. ${APPLY}`,
      destructive: true,
      idempotent: true,
    },
  },
  undo_script_edits: {
    input: oneBatch,
    output: z.object({ document_hash: z.string() }),
    ...writes,
    tool: {
      title: 'Undo script edits',
      description:
        'Undoes an applied batch of script edits when the writer asks, however long ago it was. Later writing elsewhere stays. Refused only if one of the batch’s own lines has since been edited or removed. list_proposals gives batch ids.',
      destructive: true,
      idempotent: true,
    },
  },
  read_novel: {
    input: z.object({
      project_id: projectId,
      chapter: chapter.optional().describe('Its number. 0 is the front matter, if any'),
      offset: z.int().min(0).optional(),
      limit_chars: z.int().min(1).max(40_000).optional(),
      ...pageInput,
    }),
    output: z.object({
      chapters: z.array(z.object({ number: z.int(), title: z.string(), length: z.int() })),
      ...pageOutput,
      text: z.string().optional(),
      outline: z.string().optional(),
      rev: z.string().optional(),
      next_offset: z.int().optional(),
    }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'Read a novel',
      description:
        'Without chapter, lists a novel’s chapters. With it, reads that chapter as it is right now: plain text, a blank line between paragraphs, "* * *" for a scene break. While next_offset is present, pass it as offset to read on. propose_novel_edits needs the rev from here.',
    },
  },
  propose_novel_edits: {
    input: z.object({
      project_id: projectId,
      chapter,
      base_rev: z.string().describe('rev from read_novel, or from your last apply or undo'),
      edits: z.array(novelEdit).min(1).max(10),
      summary,
    }),
    output: proposed.extend({ chapter_moved_on: z.boolean().optional(), note: z.string().optional() }),
    ...writes,
    tool: {
      title: 'Propose novel edits',
      description: `Proposes 1 to 10 edits to one chapter, which must not overlap. It changes no text: the writer sees them marked in Scenaloom for 30 minutes, and can keep typing. Call read_novel first. Then show the writer the previews and, once they agree, call apply_novel_edits.
find is copied exactly from the chapter and must occur there once. All text is plain; emphasis around it stays, and a blank line starts a paragraph. Each op takes:
- replace: find, replace ("" deletes)
- insert_before, insert_after: find, text (put right beside it: include the space or blank line that you want)
- append: text (new paragraphs at the end, also in an empty chapter)`,
    },
  },
  apply_novel_edits: {
    input: oneProposal,
    output: applied.extend({ rev: z.string(), version_id: z.string(), chapter_moved_on: z.boolean().optional() }),
    ...writes,
    tool: {
      title: 'Apply novel edits',
      description: `Applies a proposal from propose_novel_edits. ${APPLY}`,
      destructive: true,
      idempotent: true,
    },
  },
  undo_novel_edits: {
    input: oneBatch,
    output: z.object({ rev: z.string() }),
    ...writes,
    tool: {
      title: 'Undo novel edits',
      description:
        'Undoes an applied batch of novel edits when the writer asks, however long ago it was. Later writing elsewhere stays. Refused only if someone has since typed inside the batch’s words. list_proposals gives batch ids.',
      destructive: true,
      idempotent: true,
    },
  },
} satisfies Contracts
