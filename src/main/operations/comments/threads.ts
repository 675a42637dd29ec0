import { judgeComment, targetOf, type CommentAction } from '@core/project/comments/comment-events'
import { mentionsIn } from '@core/project/comments/mentions'
import { listParts } from '@core/project/parts'
import { threadsOf, type Thread } from '@core/project/comments/threads'
import { notFound, Refusal } from '@core/protocol/refusal'
import { findCommentEvent, listCommentEvents, saveCommentEvent } from '../../store/comment-events'
import type { OpenProject } from '../call'
import { isoTime, type Services } from '../services'

export const noSuchComment = (): Refusal => notFound('comment', 'list_comments gives their ids.')

/** Those of a removed episode or chapter come back with it. */
export function threadsIn({ db }: Services, project: OpenProject): Thread[] {
  const parts = new Set(listParts(project.doc).map(({ id }) => id))
  return threadsOf(listCommentEvents(db, project.id)).filter(({ partId }) => partId === undefined || parts.has(partId))
}

export function openThreadCount(services: Services, project: OpenProject): number {
  return threadsIn(services, project).filter((thread) => !thread.resolvedBy).length
}

/** The thread that a comment opens or replies in. */
export function threadWith(services: Services, project: OpenProject, commentId: string): Thread {
  const thread = threadsIn(services, project).find(({ comments }) => comments.some(({ id }) => id === commentId))
  if (!thread) throw noSuchComment()
  return thread
}

/** A comment's text, with the people whom it names. */
export function wordsOf({ sharing }: Services, project: OpenProject, text: string) {
  const mentions = new Set(mentionsIn(text, sharing.people(project.id)).map(({ id }) => id))
  return { text: text.toWellFormed(), mentions: [...mentions].slice(0, 100) }
}

/** Refuses what the writer's role does not allow. */
export function checkComment({ db, sharing }: Services, project: OpenProject, action: CommentAction): void {
  const targetId = targetOf(action)
  const target = targetId === undefined ? undefined : findCommentEvent(db, targetId, project.id)
  const verdict = judgeComment(action, { id: sharing.self(project.id).id, role: project.role }, target)
  if (verdict === 'notFound') throw noSuchComment()
  if (verdict === 'forbidden')
    throw new Refusal(
      'mcp.roleTooLow',
      `That comment is someone else’s, and the writer’s role in this project is ${project.role}. Reply to it instead.`,
    )
}

/** Saves what the writer or an app of theirs did, and returns the event's id. */
export function recordComment(services: Services, project: OpenProject, action: CommentAction): string {
  const { db, sharing, events, newId, now } = services
  checkComment(services, project, action)
  const [id, author] = [newId(), sharing.self(project.id)]
  saveCommentEvent(db, { projectId: project.id, id, author, createdAt: isoTime(now()), action })
  events.changed('comments', project.id)
  return id
}
