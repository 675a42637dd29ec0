import { z } from 'zod'
import { hasRole, LEAST_ROLE, type Role } from '../../access/permissions'

export const MAX_COMMENT_LENGTH = 20_000
export const MAX_QUOTE_LENGTH = 20_000
export const CONTEXT_LENGTH = 48
export const COMMENT_SURFACES = ['script', 'board'] as const

/**
 * An edit to this text deletes a comment, and another edit brings it back. A server or an app that knows nothing of
 * deleting passes it on and shows it as it is, where it would refuse or drop a new type of action.
 */
export const DELETED = '[deleted]'

const id = z.string().min(1).max(64)

export const commentAnchor = z.object({
  /** A block on the script, or on the board a scene's heading, a beat or a chapter. */
  blockId: id,
  /** Two Yjs relative positions (`Y.encodeRelativePosition`) in base64. Without them it is on the whole block. */
  range: z.object({ from: z.base64().max(200), to: z.base64().max(200) }).optional(),
  /** The words as they stood, to show when they are gone and to find them again after a move. */
  quote: z.string().max(MAX_QUOTE_LENGTH),
  /** What stood around them, and whether they also stood elsewhere. These tell them from their twins. */
  before: z.string().max(CONTEXT_LENGTH).optional(),
  after: z.string().max(CONTEXT_LENGTH).optional(),
  repeated: z.boolean().optional(),
})

const words = {
  text: z.string().min(1).max(MAX_COMMENT_LENGTH),
  /** The user ids of the people whom the text names. */
  mentions: z.array(id).max(100),
  /** Who wrote it, where someone else put it on the server: with a project file's copy, say. */
  writtenBy: z.string().max(200).optional(),
}

/** The name of the AI app that did it on the writer's behalf. */
const app = z.string().max(200).optional()

/** What was done. The id of an `add` is the id of its thread; the id of an `add` or a `reply` is that of its comment. */
export const commentAction = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('add'),
    surface: z.enum(COMMENT_SURFACES),
    /** The episode or chapter. */
    partId: id.optional(),
    anchor: commentAnchor.optional(),
    ...words,
    app,
  }),
  z.object({ type: z.literal('reply'), threadId: id, ...words, app }),
  z.object({ type: z.literal('edit'), commentId: id, ...words, app }),
  z.object({ type: z.literal('resolve'), threadId: id, resolved: z.boolean(), app }),
])

export type CommentAction = z.infer<typeof commentAction>
export type CommentAnchor = z.infer<typeof commentAnchor>

export interface Author {
  /** The user's id on the server, or null for this computer's writer in a project that is not shared. */
  id: string | null
  name: string
}

export interface CommentEvent {
  id: string
  author: Author
  createdAt: string
  action: CommentAction
}

/** The id of the earlier event that an action is about. */
export function targetOf(action: CommentAction): string | undefined {
  return action.type === 'add' ? undefined : action.type === 'edit' ? action.commentId : action.threadId
}

/**
 * Who may do what, on the server and in the app alike: a commenter adds and replies, edits only their own words and
 * resolves only their own threads; an editor also resolves anyone's. `target` is the event that `targetOf` names.
 */
export function judgeComment(
  action: CommentAction,
  by: { id: Author['id']; role: Role },
  target: Pick<CommentEvent, 'author' | 'action'> | undefined,
): 'allowed' | 'forbidden' | 'notFound' {
  if (!hasRole(by.role, LEAST_ROLE['comments:write'])) return 'forbidden'
  if (action.type === 'add') return 'allowed'
  const fits = target?.action.type === 'add' || (action.type === 'edit' && target?.action.type === 'reply')
  if (!target || !fits) return 'notFound'
  const own = target.author.id === null || target.author.id === by.id
  const allowed = own || action.type === 'reply' || (action.type === 'resolve' && hasRole(by.role, 'editor'))
  return allowed ? 'allowed' : 'forbidden'
}
