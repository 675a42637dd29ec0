import { commentMessages as m } from '@core/i18n/messages/comments'
import { translate } from '@core/i18n/translate'
import { beatsOf } from '@core/project/beats'
import { listParts } from '@core/project/parts'
import { DELETED } from '@core/project/comments/comment-events'
import { lastWordsOf, type Comment } from '@core/project/comments/threads'
import type { commentContracts } from '@core/protocol/comments'
import { pageOf } from '@core/protocol/paging'
import { notFound, Refusal } from '@core/protocol/refusal'
import { listCommentEvents, projectsWithComment } from '../../store/comment-events'
import { findProject } from '../../store/projects'
import { askWriter } from '../ask-writer'
import type { Call, Handlers, OpenProject } from '../call'
import { withPartsRead } from '../parts'
import { describeAnchor, partNamed, placeComment } from './comment-places'
import type { Services } from '../services'
import { checkComment, noSuchComment, recordComment, threadsIn, threadWith, wordsOf } from './threads'

/** Of a longer comment, the question about mailing it shows the start. */
const SHOWN_IN_QUESTION = 1_000

function describeComment({ id, author, app, text, createdAt, deleted }: Comment) {
  const by = { author: author.name || 'The writer', by_ai: app !== undefined, app: app ?? null }
  return { comment_id: id, ...by, text: deleted ? DELETED : text, created_at: createdAt }
}

export function commentHandlers(services: Services): Handlers<typeof commentContracts> {
  const { db, host, sharing } = services

  function writerAgrees(call: Call, project: OpenProject, id: string, words: ReturnType<typeof wordsOf>) {
    const people = sharing.reachable(project.id, words.mentions).map(({ name, email }) => `${name} (${email})`)
    if (people.length === 0) return false
    const locale = host.locale()
    const values = {
      app: call.app?.name ?? '',
      people: new Intl.ListFormat(locale).format(people),
      title: project.title,
    }
    const { text } = words
    return askWriter(services, call.caller, {
      subject: `mention ${id}`,
      message: translate(locale, m.mailQuestion, values),
      detail: text.length > SHOWN_IN_QUESTION ? `${text.slice(0, SHOWN_IN_QUESTION).toWellFormed()}…` : text,
      accept: translate(locale, m.sendMail),
    })
  }

  /** A copy of a project holds the same comments under the same ids. */
  function projectWith(call: Call, commentId: string, projectId: string | undefined): OpenProject {
    const [only, another] = projectsWithComment(db, commentId).filter(
      (id) => id === (projectId ?? id) && call.sees(findProject(db, id)!),
    )
    if (!only) throw noSuchComment()
    if (another) throw new Refusal('mcp.invalidInput', 'Two copies of a project hold that comment. Pass project_id.')
    return call.project(only)
  }

  return {
    async list_comments({ project_id, episode_id, chapter, surface, status = 'open', ...page }, call) {
      const anchored = threadsIn(services, call.project(project_id)).filter(({ anchor }) => anchor)
      const ids = episode_id === undefined ? anchored.map(({ partId }) => partId) : [episode_id]
      const project = await withPartsRead(services, call, project_id, ids)
      const only =
        (episode_id ?? chapter) === undefined ? undefined : partNamed(services, project, { episode_id, chapter })
      const parts = new Map(listParts(project.doc).map((part) => [part.id, part]))
      const threads = threadsIn(services, project).filter(
        (thread) =>
          (!only || thread.partId === only.id) &&
          (!surface || thread.surface === surface) &&
          (status === 'all' || (status === 'resolved') === (thread.resolvedBy !== undefined)),
      )
      const { items, ...more } = pageOf(threads, page, (thread) => {
        const part = parts.get(thread.partId ?? '')
        return {
          ...describeComment(thread.comments[0]),
          surface: thread.surface,
          ...(part && (project.type === 'novel' ? { chapter: part.number } : { episode_id: part.id })),
          anchor: describeAnchor(services, project, thread, part),
          resolved: thread.resolvedBy !== undefined,
          replies: thread.comments.slice(1).map(describeComment),
        }
      })
      return { comments: items, ...more }
    },

    async add_comment({ project_id, reply_to, text, notify_mentions, ...place }, call) {
      const [first] = listParts(call.project(project_id).doc)
      const project = await withPartsRead(services, call, project_id, reply_to ? [] : [place.episode_id ?? first?.id])
      const words = wordsOf(services, project, text)
      const where =
        reply_to === undefined
          ? { type: 'add' as const, ...placeComment(services, project, place) }
          : { type: 'reply' as const, threadId: threadWith(services, project, reply_to).id }
      // Posted before the question, so that it stands whatever becomes of that.
      const posted = call.commit(() => ({
        comment_id: recordComment(services, project, { ...where, ...words, app: call.app?.name }),
        notified: [],
      }))
      if (!notify_mentions || !(await writerAgrees(call, project, posted.comment_id, words))) return posted
      const mailed = sharing.mailMentions(call.project(project_id).id, posted.comment_id)
      return { ...posted, notified: mailed.map(({ name }) => name) }
    },

    resolve_comment({ comment_id, resolved = true, project_id }, call) {
      const project = projectWith(call, comment_id, project_id)
      const thread = threadWith(services, project, comment_id)
      const action = { type: 'resolve' as const, threadId: thread.id, resolved, app: call.app?.name }
      if (resolved === (thread.resolvedBy !== undefined)) checkComment(services, project, action)
      else recordComment(services, project, action)
      return { resolved }
    },

    list_threads({ project_id }, call) {
      const project = call.project(project_id)
      return { threads: threadsIn(services, project), you: { id: sharing.self(project_id).id, role: project.role } }
    },

    start_thread({ project_id, part_id, surface, anchor, text }, call) {
      const project = call.project(project_id)
      if (!listParts(project.doc).some(({ id }) => id === part_id)) throw notFound('episode or chapter', '')
      const words = wordsOf(services, project, text)
      // A novel's beat may belong to no chapter.
      const beat = anchor && beatsOf(project.doc).get(anchor.blockId)
      const partId = beat ? beat.episodeId || undefined : part_id
      const comment_id = recordComment(services, project, { type: 'add', surface, partId, anchor, ...words })
      sharing.mailMentions(project_id, comment_id)
      return { comment_id }
    },

    reply_to_thread({ project_id, comment_id, text }, call) {
      const project = call.project(project_id)
      const action = { type: 'reply' as const, threadId: comment_id, ...wordsOf(services, project, text) }
      sharing.mailMentions(project_id, recordComment(services, project, action))
      return {}
    },

    edit_comment({ project_id, comment_id, text }, call) {
      const project = call.project(project_id)
      if (threadWith(services, project, comment_id).comments.some(({ id, app }) => id === comment_id && app))
        throw new Refusal('mcp.invalidInput', 'What an app wrote stays in its own words. Reply to it instead.')
      const action = { type: 'edit' as const, commentId: comment_id, ...wordsOf(services, project, text) }
      sharing.mailMentions(project_id, recordComment(services, project, action))
      return {}
    },

    delete_comment({ project_id, comment_id, deleted }, call) {
      const project = call.project(project_id)
      const text = deleted ? DELETED : lastWordsOf(listCommentEvents(db, project.id), comment_id)
      if (text === undefined) throw noSuchComment()
      recordComment(services, project, { type: 'edit', commentId: comment_id, text, mentions: [] })
      return {}
    },
  }
}
