import { hasRole, type Role } from '@core/access/permissions'
import { LOCALES } from '@core/i18n/locale'
import { sharedId } from '@core/sync/records'
import { ServerError } from '@core/sync/server-api'
import type { Context } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { z } from 'zod'
import type { Accounts, Session } from '../accounts'
import type { Config } from '../config'
import type { RateLimiter } from '../limits'
import type { Log } from '../log'
import type { Outbox } from '../outbox'
import type { Relay } from '../relay/relay'
import { roleIn } from '../store/projects'
import type { Database } from '../store/tables'

export interface Services {
  config: Config
  db: Database
  log: Log
  accounts: Accounts
  relay: Relay
  /** Absent until the operator sets up SMTP. */
  outbox: Outbox | undefined
  mailRate: RateLimiter
}

export interface SignedIn {
  Variables: { session: Session }
}

export const email = z.string().trim().toLowerCase().max(254).pipe(z.email())
/** A name or title that is fit for a mail's subject. */
export const oneLine = z
  .string()
  .max(1000)
  .transform((text) => text.replace(/[\p{Cc}\s]+/gu, ' ').trim())
export const locale = z.enum(LOCALES).default('en')

export function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value)
  if (!result.success) throw new ServerError('invalid')
  return result.data
}

export async function bodyOf<T>(context: Context, schema: z.ZodType<T>): Promise<T> {
  return parse(schema, await context.req.json().catch(() => undefined))
}

/** The project in the path, once the caller is known to hold `least` in it. To a stranger it does not exist. */
export async function memberOf(db: Database, context: Context<SignedIn>, least: Role) {
  const projectId = parse(sharedId, context.req.param('project'))
  const { user } = context.var.session
  const role = await roleIn(db, projectId, user.id)
  if (!role) throw new ServerError('notFound')
  if (!hasRole(role, least)) throw new ServerError('forbidden')
  return { projectId, user, role }
}

export function limit(limiter: RateLimiter, key: string): void {
  if (!limiter.allow(key)) throw new ServerError('tooFast')
}

/** What members stored is never served as something that a browser would open. */
export const BYTES = { 'content-type': 'application/octet-stream' }

export function sizeLimit(maxSize: number) {
  return bodyLimit({
    maxSize,
    onError(context) {
      // The rest of the body is not read, so this connection cannot carry another request.
      context.header('connection', 'close')
      throw new ServerError('tooLarge')
    },
  })
}
