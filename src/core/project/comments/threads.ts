import { DELETED, type Author, type CommentAnchor, type CommentEvent, type COMMENT_SURFACES } from './comment-events'

export interface Comment {
  id: string
  author: Author
  /** The AI app that wrote it on the author's behalf. */
  app?: string
  text: string
  createdAt: string
  edited?: true
  /** It has no text, and stays only to head its replies. */
  deleted?: true
}

/** A comment with its replies. Its id is that of its first comment. */
export interface Thread {
  id: string
  surface: (typeof COMMENT_SURFACES)[number]
  partId?: string
  anchor?: CommentAnchor
  comments: [Comment, ...Comment[]]
  /** Present while it is resolved. */
  resolvedBy?: Pick<Comment, 'author' | 'app'>
}

/** What a project's events add up to, oldest thread first. Of two edits or two resolutions, the later one holds. */
export function threadsOf(events: readonly CommentEvent[]): Thread[] {
  const threads = new Map<string, Thread>()
  const comments = new Map<string, Comment>()
  const deleted = new Set<string>()
  // After a server is restored from a backup, a reply can reach it before its thread does.
  const ordered = events.toSorted((a, b) => TURN[a.action.type] - TURN[b.action.type])
  for (const { id, author, createdAt, action } of ordered) {
    if (action.type === 'edit') {
      const comment = comments.get(action.commentId)
      if (action.text === DELETED) deleted.add(action.commentId)
      else if (comment) {
        deleted.delete(comment.id)
        if (comment.text !== action.text) Object.assign(comment, { text: action.text, edited: true })
      }
    } else if (action.type === 'resolve') {
      const thread = threads.get(action.threadId)
      if (thread) thread.resolvedBy = action.resolved ? { author, app: action.app } : undefined
    } else {
      const comment = { id, author, app: action.app, text: action.text, createdAt }
      comments.set(id, comment)
      if (action.type === 'reply') threads.get(action.threadId)?.comments.push(comment)
      else
        threads.set(id, {
          id,
          surface: action.surface,
          partId: action.partId,
          anchor: action.anchor,
          comments: [comment],
        })
    }
  }
  return [...threads.values()].flatMap((thread): Thread[] => {
    const [first, ...later] = thread.comments
    const replies = later.filter(({ id }) => !deleted.has(id))
    if (!deleted.has(first.id)) return [{ ...thread, comments: [first, ...replies] }]
    return replies.length > 0 ? [{ ...thread, comments: [{ ...first, text: '', deleted: true }, ...replies] }] : []
  })
}

/** What a comment last said, deleted or not. */
export function lastWordsOf(events: readonly CommentEvent[], commentId: string): string | undefined {
  const wordings = events.flatMap(({ id, action }) => {
    if (action.type === 'edit') return action.commentId === commentId && action.text !== DELETED ? action.text : []
    return id === commentId && action.type !== 'resolve' ? action.text : []
  })
  return wordings.at(-1)
}

const TURN = { add: 0, reply: 1, edit: 2, resolve: 2 }
