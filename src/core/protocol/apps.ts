import { z } from 'zod'
import { SPENDING_RULES } from '../access/grant'
import { SCOPES } from '../access/permissions'
import type { Contracts } from './contract'
import { nothing } from './fields'

const appName = z.string().trim().min(1).max(80)
const oneApp = z.object({ app_id: z.string() })
export const grant = z.object({
  scopes: z.array(z.enum(SCOPES)),
  projectIds: z.array(z.string()).nullable(),
  approveInAppOnly: z.boolean(),
  spendingRule: z.enum(SPENDING_RULES),
  dailyCap: z.int().min(0).nullable(),
  alwaysAskInApp: z.boolean(),
  pausedBy: z.enum(['writer', 'limit']).nullable(),
})

/** Subject `apps`. */
export const appContracts = {
  list_apps: {
    input: nothing,
    output: z.object({
      apps: z.array(
        oneApp.extend({
          name: z.string(),
          grant,
          created_at: z.string(),
          last_used_at: z.string().optional(),
          /** It is calling as only a loop would. */
          busy: z.boolean(),
        }),
      ),
    }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** The token is given out this once: only its hash is kept. */
  add_app: {
    input: z.object({ name: appName, grant: grant.partial().optional() }),
    output: oneApp.extend({ token: z.string() }),
    scope: 'scripts:write',
    effect: 'write',
    cli: true,
  },
  update_app: {
    input: oneApp.extend({ name: appName.optional(), grant: grant.partial().optional() }),
    output: nothing,
    scope: 'scripts:write',
    effect: 'write',
  },
  /** Replaces the app's token, to set it up again. */
  renew_app_token: { input: oneApp, output: z.object({ token: z.string() }), scope: 'scripts:write', effect: 'write' },
  disconnect_app: { input: oneApp, output: nothing, scope: 'scripts:write', effect: 'write' },
  /** Newest first. `outcome` is "ok" or a refusal's code. */
  list_app_calls: {
    input: oneApp,
    output: z.object({
      calls: z.array(
        z.object({ at: z.string(), name: z.string(), project_id: z.string().optional(), outcome: z.string() }),
      ),
    }),
    scope: 'projects:read',
    effect: 'read',
  },
} satisfies Contracts
