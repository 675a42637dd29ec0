import { z } from 'zod'
import { SPENDING_RULES } from '../access/grant'
import { ASPECT_RATIOS, GENERATION_KINDS, MAX_BALANCE, PRICE_UNITS } from '../generation/kinds'
import type { Contracts } from './contract'
import { nothing } from './fields'

/** A model that can be used now. `options` has what it takes of a generation's options, the default first. */
const offeredModel = z.object({
  model: z.string(),
  name: z.string(),
  provider: z.string(),
  /** Credits for each `unit`, before rounding up. */
  price: z.number(),
  price_with_sound: z.number().optional(),
  unit: z.enum(PRICE_UNITS),
  options: z.object({
    aspect_ratio: z.array(z.enum(ASPECT_RATIOS)).optional(),
    duration: z.array(z.int()).optional(),
    sound: z.boolean().optional(),
    /** Present if it needs a picture to start from. */
    from_image: z.literal('required').optional(),
    voices: z.array(z.string()).optional(),
  }),
})
export type OfferedModel = z.output<typeof offeredModel>

/** Subject `credits`. */
export const creditContracts = {
  get_credits: {
    input: nothing,
    output: z.object({
      balance: z.int(),
      plan: z.string(),
      spending_rule: z.enum(SPENDING_RULES),
      daily_cap: z.int().nullable(),
      spent_last_24h: z.int(),
      /** Every kind. One with no models has no provider set up. */
      kinds: z.array(z.object({ kind: z.enum(GENERATION_KINDS), models: z.array(offeredModel) })),
    }),
    scope: 'ai:use',
    effect: 'read',
    tool: {
      title: 'Get credits',
      description:
        'Gives the balance, this app’s spending rule, and what can be generated, with models, options and prices. A credit is one US cent of the provider’s price, from an allowance that the writer sets. A kind with no models has no provider set up.',
    },
  },
  /** `days` are the last 30 in local time, and `apps` cover the same. An app with no id is the writer. */
  get_credit_history: {
    input: z.object({ limit: z.int().min(1).default(20) }),
    output: z.object({
      balance: z.int(),
      days: z.array(z.object({ start: z.string(), credits: z.int() })),
      apps: z.array(z.object({ app_id: z.string().optional(), name: z.string().optional(), credits: z.int() })),
      /** What counts toward each connected app's cap, by its id. */
      spent_last_24h: z.record(z.string(), z.int()),
      entries: z.array(
        z.object({
          seq: z.int(),
          at: z.string(),
          type: z.enum(['allowance', 'charge', 'refund']),
          credits: z.int(),
          balance: z.int(),
          kind: z.enum(GENERATION_KINDS).optional(),
          subject: z.string().optional(),
          app: z.string().optional(),
          maybe_billed: z.boolean(),
        }),
      ),
      more: z.boolean(),
      to_settle: z.array(
        z.object({
          generation_id: z.string(),
          kind: z.enum(GENERATION_KINDS),
          subject: z.string(),
          credits: z.int(),
          created_at: z.string(),
        }),
      ),
    }),
    scope: 'ai:use',
    effect: 'read',
  },
  /** Raises or lowers the balance to this. The difference goes in the ledger. */
  set_allowance: {
    input: z.object({ balance: z.int().min(0).max(MAX_BALANCE) }),
    output: nothing,
    scope: 'ai:use',
    effect: 'write',
  },
} satisfies Contracts
