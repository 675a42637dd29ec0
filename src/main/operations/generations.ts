import type { creditContracts } from '@core/protocol/credits'
import type { generationContracts } from '@core/protocol/generations'
import { Refusal } from '@core/protocol/refusal'
import type { Handlers } from './call'
import type { Services } from './services'

function noProvider(): never {
  throw new Refusal('mcp.noProvider', 'No provider is set up.')
}

export function generationHandlers(_services: Services): Handlers<typeof generationContracts & typeof creditContracts> {
  return {
    get_credits: () => ({
      balance: 0,
      plan: 'local',
      spending_rule: 'ask',
      daily_cap: null,
      spent_last_24h: 0,
      kinds: [],
    }),
    quote_generation: noProvider,
    start_generation: noProvider,
    cancel_generation: noProvider,
    get_generation: noProvider,
    dismiss_generation: noProvider,
    settle_generation: noProvider,
    list_generations: () => ({ generations: [] }),
    list_gallery: () => ({ generations: [] }),
  }
}
