import { randomUUID } from 'node:crypto'
import { mailMessages as m } from '@core/i18n/messages/mail'
import { translate } from '@core/i18n/translate'
import { ServerError } from '@core/sync/server-api'
import { getConnInfo } from '@hono/node-server/conninfo'
import { Hono, type Context } from 'hono'
import { z } from 'zod'
import { RateLimiter, RATES } from '../limits'
import { admit, dropAccountCodes, spendCode } from '../store/invitations'
import { hasUsers } from '../store/users'
import { bodyOf, email, limit, locale, oneLine, type Services } from './requests'

const password = z.string().max(128)
const code = z.string().trim().max(200)
const name = oneLine.pipe(z.string().min(1).max(100))

/** What can be asked without being signed in. */
export function entranceRoutes({ config, db, accounts, relay, outbox }: Services) {
  const byAddress = new RateLimiter(RATES.attemptsByAddress)
  const byEmail = new RateLimiter(RATES.attemptsByEmail)

  function attempt(context: Context, account?: string): void {
    // The last entry is the one that our own proxy added; a client can write the others.
    const forwarded = config.behindProxy ? context.req.header('x-forwarded-for')?.split(',').at(-1) : undefined
    limit(byAddress, forwarded?.trim() ?? getConnInfo(context).remote.address ?? '')
    if (account) limit(byEmail, account)
  }

  return new Hono()
    .post('/sign-up', async (context) => {
      const { code: given, ...person } = await bodyOf(
        context,
        z.object({ name, email, password, code: code.optional() }),
      )
      attempt(context)
      const first = !(await hasUsers(db))
      if (!given) {
        if (first || !config.openSignUp) throw new ServerError('codeNeeded')
        return context.json(await accounts.signUp(person))
      }
      const joined = await spendCode(db, given, async (invitation) => {
        const signedIn = await accounts.signUp(person)
        await admit(db, invitation, signedIn.user.id)
        return { ...signedIn, project_id: invitation.project_id }
      })
      // Each start of each node printed a set-up code.
      if (first) await dropAccountCodes(db)
      if (joined.project_id) relay.projectChanged(joined.project_id)
      return context.json(joined)
    })
    .post('/sign-in', async (context) => {
      const body = await bodyOf(context, z.object({ email, password }))
      attempt(context, body.email)
      return context.json(await accounts.signIn(body))
    })
    .post('/forgot-password', async (context) => {
      const body = await bodyOf(context, z.object({ email, locale }))
      attempt(context, body.email)
      if (!outbox) throw new ServerError('noMail')
      const resetCode = await accounts.createResetCode(body.email)
      if (resetCode) {
        await outbox.send({
          id: `reset:${randomUUID()}`,
          recipient: body.email,
          subject: translate(body.locale, m.resetSubject),
          body: translate(body.locale, m.resetBody, { code: resetCode }),
        })
      }
      return context.json({})
    })
    .post('/reset-password', async (context) => {
      const body = await bodyOf(context, z.object({ code, password }))
      attempt(context)
      await accounts.resetPassword(body.code, body.password)
      await relay.accessChanged()
      return context.json({})
    })
}
