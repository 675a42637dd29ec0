import { z } from 'zod'
import { SPENDING_RULES } from '../access/grant'
import { ASPECT_RATIOS, GENERATION_KINDS } from '../generation/kinds'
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
  unit: z.enum(['image', 'megapixel', 'second', '1000 characters']),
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
  },
} satisfies Contracts
