import { z } from 'zod'
import { PRICE_UNITS, PROVIDERS } from '../generation/kinds'
import type { Contracts } from './contract'
import { nothing } from './fields'

const dollars = z.number().min(0).max(1000)
const keySource = z.enum(['saved', 'environment', 'none'])
const pricedModel = z.object({ model: z.string().trim().min(1).max(200), dollars })
const server = z.object({
  address: z.string(),
  image: pricedModel.optional(),
  speech: pricedModel.extend({ voices: z.array(z.string().trim().min(1).max(100)).min(1).max(100) }).optional(),
})
const setUp = { output: nothing, scope: 'ai:use', effect: 'write' } as const

/** The window's own. Subject `credits`. A key goes in, and never comes out. */
export const providerContracts = {
  list_providers: {
    input: nothing,
    output: z.object({
      /** False where there is no keyring, and a key lasts for this run. */
      keys_are_kept: z.boolean(),
      fal: z.object({ key: keySource }),
      server: server.extend({ key: keySource }).optional(),
      system_voice: z.boolean(),
      prices_dated: z.string(),
      /** What is wrong with the writer's providers.json. */
      mistake: z.string().optional(),
      models: z.array(
        pricedModel.extend({
          name: z.string(),
          provider: z.enum(PROVIDERS),
          unit: z.enum(PRICE_UNITS),
          dollars_with_sound: dollars.optional(),
          /** The writer's price stands in place of a listed one. */
          overridden: z.boolean(),
        }),
      ),
    }),
    scope: 'ai:use',
    effect: 'read',
  },
  set_up_fal: { input: z.object({ key: z.string() }), ...setUp },
  /** An OpenAI-compatible server. Without `key`, the one that was given for this address stays. */
  set_up_server: { input: server.extend({ key: z.string().optional() }), ...setUp },
  remove_provider: { input: z.object({ provider: z.enum(['fal', 'openai']) }), ...setUp },
  /** Without `dollars`, a listed model goes back to its own price. */
  set_model_price: {
    input: z.object({ model: z.string(), dollars: dollars.optional(), dollars_with_sound: dollars.optional() }),
    ...setUp,
  },
  show_provider_file: { input: nothing, ...setUp },
} satisfies Contracts
