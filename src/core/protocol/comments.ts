import { z } from 'zod'
import { ROLES } from '../access/permissions'
import { COMMENT_SURFACES, MAX_COMMENT_LENGTH, MAX_QUOTE_LENGTH } from '../project/comments/comment-events'
import { commentAnchor } from '../project/comments/comment-schemas'
import type { Thread } from '../project/comments/threads'
import type { Contracts } from './contract'
import { nothing, projectId, requestId } from './fields'
import { pageInput, pageOutput } from './paging'

const text = z.string().trim().min(1).max(MAX_COMMENT_LENGTH)
const surface = z.enum(COMMENT_SURFACES)
const place = { project_id: projectId, episode_id: z.string().optional(), chapter: z.int().min(0).optional() }
const written = {
  comment_id: z.string(),
  author: z.string(),
  by_ai: z.boolean(),
  app: z.string().nullable(),
  text: z.string(),
  created_at: z.string(),
}
const write = { scope: 'comments:write', effect: 'write' } as const

export const commentContracts = {
  list_comments: {
    input: z.object({
      ...place,
      surface: surface.optional(),
      status: z.enum(['open', 'resolved', 'all']).optional().describe('Default: open'),
      ...pageInput,
    }),
    output: z.object({
      comments: z.array(
        z.object({
          ...written,
          surface,
          episode_id: z.string().optional(),
          chapter: z.int().optional(),
          anchor: z.object({ node_id: z.string().nullable(), quote: z.string(), gone: z.boolean().optional() }),
          resolved: z.boolean(),
          replies: z.array(z.object(written)),
        }),
      ),
      ...pageOutput,
    }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'List comments',
      description:
        'Comment threads, oldest first: of one episode or chapter, else of the whole project. anchor gives the words as they stand now or, with gone, as they last stood. It is empty for a note on the whole.',
    },
  },
  add_comment: {
    input: z.object({
      ...place,
      anchor: z
        .object({ node_id: z.string().optional(), quote: z.string().max(MAX_QUOTE_LENGTH).optional() })
        .optional()
        .describe(
          'A line or beat, exact words that occur once (in that line), or both. In a novel, pass chapter and quote',
        ),
      surface: surface.optional().describe('board: on the card of that scene or chapter'),
      reply_to: z.string().optional().describe('A comment_id'),
      text,
      notify_mentions: z.boolean().optional(),
      request_id: requestId,
    }),
    output: z.object({ comment_id: z.string(), notified: z.array(z.string()) }),
    ...write,
    tool: {
      title: 'Add a comment',
      description:
        'Posts a note for the writer, marked with this app’s name, changing no text. With no anchor it is on the episode or chapter. An @Name of a collaborator is emailed only with notify_mentions and the writer’s yes; otherwise it is posted silently.',
      idempotent: true,
      openWorld: true,
    },
  },
  resolve_comment: {
    input: z.object({
      comment_id: z.string(),
      resolved: z.boolean().optional().describe('Default: true. false reopens'),
      project_id: projectId.optional(),
    }),
    output: z.object({ resolved: z.boolean() }),
    ...write,
    tool: {
      title: 'Resolve a comment',
      description: 'Marks a thread from list_comments as dealt with. A commenter can do so only on their own threads.',
      idempotent: true,
    },
  },

  /** Subjects `comments`, `projects` and `sync`. The window finds the anchors in its own copy of the text. */
  list_threads: {
    input: z.object({ project_id: projectId }),
    output: z.object({
      threads: z.custom<Thread[]>(),
      you: z.object({ id: z.string().nullable(), role: z.enum(ROLES) }),
    }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** This and the next two mail the people whom the writer mentions. */
  start_thread: {
    input: z.object({ project_id: projectId, part_id: z.string(), surface, anchor: commentAnchor.optional(), text }),
    output: z.object({ comment_id: z.string() }),
    ...write,
  },
  reply_to_thread: {
    input: z.object({ project_id: projectId, comment_id: z.string(), text }),
    output: nothing,
    ...write,
  },
  edit_comment: { input: z.object({ project_id: projectId, comment_id: z.string(), text }), output: nothing, ...write },
  /** The writer's own, or one of their apps'. With `deleted: false` it comes back. */
  delete_comment: {
    input: z.object({ project_id: projectId, comment_id: z.string(), deleted: z.boolean() }),
    output: nothing,
    ...write,
  },
} satisfies Contracts
