import { openAccounts } from './accounts'
import type { Config } from './config'
import type { Log } from './log'
import { openDatabase } from './store/database'
import { createAccountCode } from './store/invitations'
import { setPlan, userByEmail } from './store/users'

export const USAGE = `Usage:
  scenaloom server [--port N] [--host ADDRESS]  Run the collaboration server
  scenaloom server invite                       Print a code that makes one account
  scenaloom server plan EMAIL PLAN              Put an account on one of SCENALOOM_PLANS
  scenaloom server reset EMAIL                  Print a code that sets a new password

Settings come from the environment: see docs/hosting.md.`

const ARGUMENTS: Record<string, number> = { invite: 0, plan: 2, reset: 1 }

/** Works on the database, beside a running server or without one, and returns what to print. */
export async function runOperatorCommand([command = '', ...given]: string[], config: Config, log: Log) {
  if (ARGUMENTS[command] !== given.length) throw new Error(USAGE)
  const { db, engine } = await openDatabase(config, log)
  try {
    const accounts = await openAccounts(db, engine, config)
    if (command === 'invite') return await createAccountCode(db)
    const [email = '', plan = ''] = given
    const user = await userByEmail(db, email.toLowerCase())
    if (!user) throw new Error(`No account has the address ${email}.`)
    if (command === 'reset') return await accounts.createResetCode(user.email)
    const names = config.plans.map(({ name }) => name)
    if (!names.includes(plan)) throw new Error(`There is no plan "${plan}". SCENALOOM_PLANS has: ${names.join(', ')}.`)
    await setPlan(db, user.id, plan)
    return `${user.email} is on the plan ${plan}.`
  } finally {
    await db.destroy()
  }
}
