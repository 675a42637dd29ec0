import type { z } from 'zod'
import { hasRole, LEAST_ROLE, type Role } from '../../access/permissions'
import type { commentAction, commentAnchor } from './comment-schemas'

export const MAX_COMMENT_LENGTH = 20_000
export const MAX_QUOTE_LENGTH = 20_000
export const CONTEXT_LENGTH = 48
export const COMMENT_SURFACES = ['script', 'board'] as const

/**
 * An edit to this text deletes a comment, and another edit brings it back. A server or an app that knows nothing of
 * deleting passes it on and shows it as it is, where it would refuse or drop a new type of action.
 */
export const DELETED = '[deleted]'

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
