import { hasRole, LEAST_ROLE } from '@core/access/permissions'
import { judgeComment, type Author } from '@core/project/comments/comment-events'
import type { Thread } from '@core/project/comments/threads'
import type { OutputOf } from '@core/protocol/operations'
import { useOperation } from '../../data/operations'
import { Store } from '../../data/store'

export const COMMENTS_TAB = 'comments'

export type You = OutputOf<'list_threads'>['you']

/** The thread that stands out, on the page and in the list. */
export const activeThread = new Store<string | undefined>(undefined)

/** What was typed and not yet posted, by where it would go. Closing a thread or a pane loses none of it. */
export const drafts = new Map<string, string>()

export function useThreads(projectId: string) {
  return useOperation('list_threads', { project_id: projectId }, ['comments', 'projects', 'members'])
}

export const isOpen = (thread: Thread): boolean => !thread.resolvedBy
export const isYou = (author: Author, you: You): boolean => author.id === null || author.id === you.id
export const mayComment = (you: You | undefined): boolean => !!you && hasRole(you.role, LEAST_ROLE['comments:write'])

export function mayResolve({ id, surface, comments: [{ author, text }] }: Thread, you: You): boolean {
  const target = { author, action: { type: 'add' as const, surface, text, mentions: [] } }
  return judgeComment({ type: 'resolve', threadId: id, resolved: true }, you, target) === 'allowed'
}

export function usePeople(projectId: string) {
  return useOperation('list_people', { project_id: projectId }, ['members']).data?.people ?? []
}
