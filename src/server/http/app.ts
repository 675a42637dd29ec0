import { matchLocale } from '@core/i18n/locale'
import { mailMessages as m } from '@core/i18n/messages/mail'
import { translate } from '@core/i18n/translate'
import { SCHEMA_HEADER, SERVER_ERRORS, ServerError } from '@core/sync/server-api'
import { Hono } from 'hono'
import { html } from 'hono/html'
import { routePath } from 'hono/route'
import { secureHeaders } from 'hono/secure-headers'
import { LIMITS, RateLimiter, RATES } from '../limits'
import { schemaMismatch } from '../schema-check'
import { hasUsers } from '../store/users'
import { entranceRoutes } from './entrance'
import { feedRoutes } from './feed'
import { peopleRoutes } from './people'
import { projectRoutes } from './projects'
import { limit, sizeLimit, type Services, type SignedIn } from './requests'

export function createApp(services: Services) {
  const { db, log, accounts, relay } = services
  const requests = new RateLimiter(RATES.userRequests)
  const smallBody = sizeLimit(LIMITS.jsonBytes)

  return new Hono<SignedIn>()
    .use(secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'none'"], styleSrc: ["'unsafe-inline'"] } }))
    .get('/health', async (context) => {
      await hasUsers(db)
      return context.json({ status: 'ok', rooms: relay.rooms.size, sockets: relay.socketCount })
    })
    .get('/join', (context) => context.html(joinPage(context.req.header('accept-language') ?? '')))
    .use('/api/*', async (context, next) => {
      const mismatch = schemaMismatch(context.req.header(SCHEMA_HEADER))
      if (mismatch) throw new ServerError(mismatch)
      const isAsset = /^\/api\/projects\/[^/]+\/assets\/[^/]+$/.test(context.req.path)
      return isAsset ? next() : smallBody(context, next)
    })
    .route('/api', entranceRoutes(services))
    .use('/api/*', async (context, next) => {
      const session = await accounts.session(context.req.header('authorization'))
      if (!session) throw new ServerError('signedOut')
      limit(requests, session.user.id)
      context.set('session', session)
      await next()
    })
    .route('/api', projectRoutes(services))
    .route('/api', peopleRoutes(services))
    .route('/api', feedRoutes(services))
    .notFound((context) => context.json({ error: 'notFound' }, 404))
    .onError((error, context) => {
      const code = error instanceof ServerError ? error.code : 'unavailable'
      const fields = { method: context.req.method, route: routePath(context), code }
      if (error instanceof ServerError) log.info('request.refused', fields)
      else log.error('request.failed', error, fields)
      return context.json({ error: code }, SERVER_ERRORS[code])
    })
}

/** What someone sees who opens an invitation in a browser. */
function joinPage(acceptLanguage: string) {
  const locale = matchLocale(acceptLanguage.split(',').map((entry) => entry.split(';')[0]!.trim()))
  const title = translate(locale, m.joinPageTitle)
  return html`<!doctype html>
    <html lang="${locale}">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <meta name="color-scheme" content="light dark" />
      <title>${title}</title>
      <body style="font: 17px/1.6 system-ui; max-width: 32em; margin: 20vh auto; padding: 0 1em">
        <h1>${title}</h1>
        <p>${translate(locale, m.joinPageText)}</p>
      </body>
    </html>`
}
