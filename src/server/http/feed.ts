import { hash } from 'node:crypto'
import { mailMessages as m } from '@core/i18n/messages/mail'
import { translate } from '@core/i18n/translate'
import { assetHash, newRecord, RECORD_ROLE, sharedId } from '@core/sync/records'
import { MAX_ASSET_BYTES, ServerError } from '@core/sync/server-api'
import { Hono } from 'hono'
import { z } from 'zod'
import { appendRecord, findComment, readAsset, recordsAfter, writeAsset } from '../store/feed'
import { membersOf } from '../store/projects'
import {
  bodyOf,
  BYTES,
  limit,
  locale,
  memberOf,
  oneLine,
  parse,
  sizeLimit,
  type Services,
  type SignedIn,
} from './requests'

export function feedRoutes({ db, relay, outbox, mailRate }: Services) {
  return new Hono<SignedIn>()
    .get('/projects/:project/records', async (context) => {
      const { projectId } = await memberOf(db, context, 'viewer')
      const after = parse(z.coerce.number().pipe(z.int32().min(0)), context.req.query('after') ?? 0)
      return context.json({ records: await recordsAfter(db, projectId, after) })
    })
    .post('/projects/:project/records', async (context) => {
      const { projectId, user, role } = await memberOf(db, context, 'viewer')
      await appendRecord(db, projectId, { id: user.id, role }, await bodyOf(context, newRecord))
      relay.projectChanged(projectId)
      return context.json({})
    })
    .post('/projects/:project/mentions', async (context) => {
      const { projectId, user } = await memberOf(db, context, RECORD_ROLE.comment)
      const body = await bodyOf(context, z.object({ event_id: sharedId, title: oneLine, locale }))
      const comment = await findComment(db, projectId, body.event_id)
      if (!comment || comment.action.type === 'resolve') throw new ServerError('notFound')
      if (comment.author.id !== user.id) throw new ServerError('forbidden')
      if (!outbox) throw new ServerError('noMail')
      const { action } = comment
      const named = (await membersOf(db, [projectId])).filter(
        ({ id }) => id !== user.id && action.mentions.includes(id),
      )
      const name = action.app ? `${user.name} (${parse(oneLine, action.app)})` : user.name
      const values = { name, title: body.title, text: action.text.replaceAll('\0', '') }
      limit(mailRate, user.id)
      for (const person of named) {
        await outbox.send({
          // An edit mails only those whom the comment had not named before.
          id: `mention:${projectId}:${action.type === 'edit' ? action.commentId : body.event_id}:${person.id}`,
          recipient: person.email,
          subject: translate(body.locale, m.mentionSubject, values),
          body: translate(body.locale, m.mentionBody, values),
        })
      }
      return context.json({ notified: named.map((person) => person.id) })
    })
    .get('/projects/:project/assets/:hash', async (context) => {
      const { projectId } = await memberOf(db, context, 'viewer')
      const data = await readAsset(db, projectId, parse(assetHash, context.req.param('hash')))
      if (!data) throw new ServerError('notFound')
      return new Response(data as Uint8Array<ArrayBuffer>, { headers: BYTES })
    })
    .put('/projects/:project/assets/:hash', sizeLimit(MAX_ASSET_BYTES), async (context) => {
      const { projectId } = await memberOf(db, context, RECORD_ROLE.asset)
      const data = new Uint8Array(await context.req.arrayBuffer())
      const name = hash('sha256', data)
      if (name !== context.req.param('hash')) throw new ServerError('invalid')
      await writeAsset(db, projectId, name, data)
      return context.json({})
    })
}
