import { ROLES } from '@core/access/permissions'
import { mailMessages as m } from '@core/i18n/messages/mail'
import { translate } from '@core/i18n/translate'
import { sharedId } from '@core/sync/records'
import { ServerError } from '@core/sync/server-api'
import { Hono, type Context } from 'hono'
import { z } from 'zod'
import { LIMITS } from '../limits'
import { admit, createInvitation, listInvitations, revokeInvitation, spendCode } from '../store/invitations'
import { changeMember, membersOf } from '../store/projects'
import { bodyOf, email, limit, locale, memberOf, oneLine, parse, type Services, type SignedIn } from './requests'

const role = z.enum(ROLES)

function originOf({ req }: Context): string {
  return `${req.header('x-forwarded-proto') === 'https' ? 'https' : 'http'}://${new URL(req.url).host}`
}

export function peopleRoutes({ config, db, relay, outbox, mailRate }: Services) {
  async function change(projectId: string, userId: string, to: z.infer<typeof role> | null) {
    await changeMember(db, projectId, parse(sharedId, userId), to)
    await relay.accessChanged()
    relay.projectChanged(projectId, to ? [] : [userId])
    return {}
  }

  return new Hono<SignedIn>()
    .put('/projects/:project/members/:user', async (context) => {
      const { projectId } = await memberOf(db, context, 'owner')
      const body = await bodyOf(context, z.object({ role }))
      return context.json(await change(projectId, context.req.param('user'), body.role))
    })
    .delete('/projects/:project/members/:user', async (context) => {
      const userId = context.req.param('user')
      const { projectId } = await memberOf(db, context, userId === context.var.session.user.id ? 'viewer' : 'owner')
      return context.json(await change(projectId, userId, null))
    })
    .get('/projects/:project/invitations', async (context) => {
      const { projectId } = await memberOf(db, context, 'owner')
      return context.json({ invitations: await listInvitations(db, projectId) })
    })
    .post('/projects/:project/invitations', async (context) => {
      const { projectId, user } = await memberOf(db, context, 'owner')
      const body = await bodyOf(
        context,
        z.object({ role, email: email.optional(), title: oneLine.default(''), locale }),
      )
      const people = (await membersOf(db, [projectId])).length + (await listInvitations(db, projectId)).length
      if (people >= LIMITS.peoplePerProject) throw new ServerError('tooLarge')
      const recipient = outbox && body.email
      if (recipient) limit(mailRate, user.id)
      const fields = { project_id: projectId, inviter_id: user.id, role: body.role, email: body.email ?? null }
      const { code, ...invitation } = await createInvitation(db, fields)
      // A browser keeps what follows the # to itself, so the code reaches no proxy and no log.
      const link = `${config.publicUrl ?? originOf(context)}/join#${code}`
      if (recipient) {
        const values = { name: user.name, title: body.title, role: body.role, link, days: LIMITS.invitationDays }
        await outbox.send({
          id: `invitation:${invitation.id}`,
          recipient,
          subject: translate(body.locale, m.invitationSubject, values),
          body: translate(body.locale, m.invitationBody, values),
        })
      }
      return context.json({ ...invitation, link, mailed: Boolean(recipient) })
    })
    .delete('/projects/:project/invitations/:invitation', async (context) => {
      const { projectId } = await memberOf(db, context, 'owner')
      await revokeInvitation(db, projectId, parse(sharedId, context.req.param('invitation')))
      return context.json({})
    })
    .post('/join', async (context) => {
      const { code } = await bodyOf(context, z.object({ code: z.string().max(200) }))
      const projectId = await spendCode(db, code, async (invitation) => {
        if (invitation.project_id === null) throw new ServerError('badCode')
        // An owner who tries their own link does not use it up.
        if (!(await admit(db, invitation, context.var.session.user.id))) throw new ServerError('alreadyMember')
        return invitation.project_id
      })
      await relay.accessChanged()
      relay.projectChanged(projectId)
      return context.json({ project_id: projectId })
    })
}
