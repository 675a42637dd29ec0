import { z } from 'zod'
import { AI_APP_IDS } from '../access/ai-apps'
import type { Contracts } from './contract'

export const appSetupContracts = {
  /**
   * The one-click set-up of a known AI app, with the token that `add_app` or `renew_app_token` just gave.
   * `shown`: nothing opens the bundle at `path`, so the writer drags it. `left_alone`: the settings at `path` are untouched.
   */
  install_in_app: {
    input: z.object({ app: z.enum(AI_APP_IDS), token: z.string() }),
    output: z.object({
      outcome: z.enum(['opened', 'not_opened', 'shown', 'written', 'left_alone']),
      path: z.string().optional(),
    }),
    scope: 'scripts:write',
    effect: 'write',
  },
} satisfies Contracts
