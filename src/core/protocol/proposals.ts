import { z } from 'zod'
import type { Contracts } from './contract'
import { nothing, projectId } from './fields'
import { pageInput, pageOutput } from './paging'

// What every kind of proposal shares.

const MAX_TEXT = 200_000

/** Text for a manuscript. Its limit is no `maxLength`, which some clients cannot take inside a list. */
export const manuscriptText = z
  .string()
  .refine((text) => text.length <= MAX_TEXT, `Longer than ${MAX_TEXT} characters: split it over several proposals`)
  .refine(
    (text) => text.isWellFormed() && !/(?![\t\n\r])\p{Cc}/u.test(text),
    'Holds a control character or half a character',
  )
  .overwrite((text) => text.replace(/\r\n?|[\u2028\u2029]/g, '\n'))

export const summary = z.string().trim().max(1000).optional().describe('One sentence for the writer: what and why')
export const oneProposal = z.object({ proposal_id: z.string() })
const someProposals = z.object({ proposal_ids: z.array(z.string()) })
export const oneBatch = z.object({ batch_id: z.string() })

const preview = z.object({
  op: z.string(),
  before: z.string(),
  after: z.string(),
  count: z.int().optional(),
  types: z.array(z.string()).optional(),
  scene: z.string().optional(),
  before_scene: z.string().optional(),
  new_pages: z.array(z.string()).optional(),
  new_scenes: z.array(z.string()).optional(),
  omitted_scenes: z.array(z.string()).optional(),
  subject: z.string().optional(),
  field: z.string().optional(),
  fields: z.record(z.string(), z.string()).optional(),
  number: z.int().optional(),
  after_chapter: z.int().optional(),
  entity_id: z.string().optional(),
})

export const proposed = oneProposal.extend({ expires_at: z.string(), previews: z.array(preview) })
export const applied = oneBatch.extend({
  /** From 1. Present when the writer chose only some. */
  applied_edits: z.array(z.int()).optional(),
  note: z.string().optional(),
})

const status = z.enum(['pending', 'applied', 'dismissed', 'expired', 'stale', 'undone'])
const listed = oneProposal.extend({
  kind: z.string(),
  status,
  summary: z.string(),
  created_at: z.string(),
  expires_at: z.string(),
  batch_id: z.string().optional(),
  applied_edits: z.array(z.int()).optional(),
})

/** Subject `proposals`. */
export const proposalContracts = {
  list_proposals: {
    input: z.object({ project_id: projectId, status: status.optional(), ...pageInput }),
    output: z.object({ proposals: z.array(listed), ...pageOutput }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'List proposals',
      description:
        'This app’s proposals, newest first. Use it to learn whether the writer applied or dismissed one in Scenaloom, or to find a batch_id to undo. A stale one no longer fits the text: read and propose again.',
    },
  },
  /** The AI panel: every app's open proposals, then the latest `history` batches. */
  review_proposals: {
    input: z.object({ project_id: projectId, history: z.int().min(0) }),
    output: z.object({
      proposals: z.array(
        listed.extend({
          app: z.string(),
          part_id: z.string().optional(),
          /** When it was made, applied or undone, whichever came last. */
          changed_at: z.string(),
          /** An app that may not do so itself asked for it to be applied, or undone. */
          waiting: z.boolean(),
          edits: z.array(preview.extend({ intact: z.boolean() })),
          /** The kind's own plan, while the proposal is open. As JSON, since a large one is slow to pass as objects. */
          payload: z.string().optional(),
        }),
      ),
      more: z.boolean(),
    }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** `edits` are the chosen ones, from 1. By default, all. */
  apply_proposal: {
    input: oneProposal.extend({ edits: z.array(z.int().min(1)).min(1).optional() }),
    output: oneBatch,
    scope: 'scripts:write',
    effect: 'write',
  },
  undo_batch: { input: oneBatch, output: nothing, scope: 'scripts:write', effect: 'write' },
  /** Turns down an open proposal, or an app's request to undo an applied one. */
  dismiss_proposal: { input: oneProposal, output: nothing, scope: 'scripts:write', effect: 'write' },
  /** Also those that the panel has no room for. */
  dismiss_all_proposals: {
    input: z.object({ project_id: projectId }),
    output: someProposals,
    scope: 'scripts:write',
    effect: 'write',
  },
  /** Takes back a dismissal. */
  reopen_proposals: { input: someProposals, output: nothing, scope: 'scripts:write', effect: 'write' },
  /** Saves a report of the text that apps wrote. No `path` if the writer cancels. */
  export_authorship: {
    input: z.object({ project_id: projectId }),
    output: z.object({ path: z.string().optional() }),
    scope: 'projects:read',
    effect: 'read',
  },
} satisfies Contracts
