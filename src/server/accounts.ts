import { randomBytes } from 'node:crypto'
import { MIN_PASSWORD_LENGTH, ServerError, type ServerErrorCode, type User } from '@core/sync/server-api'
import { betterAuth, type BetterAuthOptions } from 'better-auth'
import { isAPIError } from 'better-auth/api'
import { getMigrations } from 'better-auth/db/migration'
import { bearer } from 'better-auth/plugins/bearer'
import type { Config, Plan } from './config'
import { exclusively, settle, type Engine } from './store/database'
import type { Database } from './store/tables'
import { planNameOf, userByEmail } from './store/users'

export interface Session {
  id: string
  user: User
}

export type Accounts = Awaited<ReturnType<typeof openAccounts>>

const DAY = 86_400
const ERRORS: Record<string, ServerErrorCode> = {
  INVALID_EMAIL_OR_PASSWORD: 'wrongPassword',
  PASSWORD_TOO_SHORT: 'weakPassword',
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: 'emailTaken',
  INVALID_TOKEN: 'badCode',
}

function inOurWords(error: unknown): never {
  if (!isAPIError(error) || error.statusCode >= 500) throw error
  throw new ServerError(ERRORS[error.body?.code ?? ''] ?? 'invalid')
}

/** Passwords and sessions. better-auth's own routes are not served: ours call it, after their own checks. */
export async function openAccounts(db: Database, engine: Engine, config: Config) {
  const resetCodes = new Map<string, string>()
  const options = {
    database: { db, type: engine },
    secret: config.secret ?? (await settle(db, 'secret', randomBytes(32).toString('hex'))),
    baseURL: config.publicUrl ?? 'http://127.0.0.1',
    emailAndPassword: {
      enabled: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: async ({ user, token }) => void resetCodes.set(user.id, token),
    },
    session: { expiresIn: 180 * DAY, updateAge: DAY },
    verification: { storeIdentifier: 'hashed' },
    // What the database holds of a token is then useless without the secret.
    plugins: [bearer({ requireSignature: true })],
    telemetry: { enabled: false },
    logger: { disabled: true },
  } satisfies BetterAuthOptions
  await exclusively(db, engine, async () => (await getMigrations(options)).runMigrations())
  const { api } = betterAuth(options)

  const signedIn = ({ headers, response }: { headers: Headers; response: { user: User } }) => {
    const { id, name, email } = response.user
    return { token: headers.get('set-auth-token')!, user: { id, name, email } }
  }

  return {
    signUp: (body: { name: string; email: string; password: string }) =>
      api.signUpEmail({ body, returnHeaders: true }).then(signedIn, inOurWords),

    signIn: (body: { email: string; password: string }) =>
      api.signInEmail({ body, returnHeaders: true }).then(signedIn, inOurWords),

    signOut: (authorization: string) => api.signOut({ headers: new Headers({ authorization }) }).catch(inOurWords),

    async session(authorization: string | undefined): Promise<Session | undefined> {
      const found = authorization && (await api.getSession({ headers: new Headers({ authorization }) }))
      if (!found) return undefined
      const { id, name, email } = found.user
      return { id: found.session.id, user: { id, name, email } }
    },

    /** Good for an hour and one use. Undefined when there is no such account. */
    async createResetCode(email: string): Promise<string | undefined> {
      const user = await userByEmail(db, email)
      if (!user) return undefined
      await api.requestPasswordReset({ body: { email } })
      const code = resetCodes.get(user.id)
      resetCodes.delete(user.id)
      return code
    },

    resetPassword: (token: string, newPassword: string) =>
      api.resetPassword({ body: { token, newPassword } }).catch(inOurWords),

    async planOf(userId: string): Promise<Plan> {
      const name = await planNameOf(db, userId)
      return config.plans.find((plan) => plan.name === name) ?? config.plans[0]!
    },
  }
}
