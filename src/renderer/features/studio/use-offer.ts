import type { GenerationKind } from '@core/generation/kinds'
import type { OfferedModel } from '@core/protocol/credits'
import type { GenerationRequest } from '@core/protocol/generations'
import { Refusal } from '@core/protocol/refusal'
import { useState } from 'react'
import { call, refresh, useOperation } from '../../data/operations'

/** The models that are set up for a kind, the default first. Undefined until that is known. */
export function useModels(kind: GenerationKind): OfferedModel[] | undefined {
  return useOperation('get_credits', {}, ['credits']).data?.kinds.find((each) => each.kind === kind)?.models
}

export type Offer = ReturnType<typeof useOffer>

/** The price of a request, kept current, and the way to accept it. */
export function useOffer(request: GenerationRequest, enabled = true) {
  const quoted = useOperation('quote_generation', request, ['credits', 'manuscripts'], { enabled, keepPrevious: true })
  const [attempt, setAttempt] = useState<{ busy?: true; error?: unknown }>({})
  const quote = enabled ? quoted.data : undefined
  const isShort = quote !== undefined && quote.balance_after < 0

  /** The new generation's id. None if it was refused, or the writer said no. */
  async function start(prompt?: string): Promise<string | undefined> {
    setAttempt({ busy: true })
    try {
      // The quote on screen may have expired, and does not hold the edited prompt.
      const { quote_id, credits } = await call('quote_generation', { ...request, prompt })
      if (credits !== quote?.credits) throw new Refusal('mcp.priceChanged', 'The price has changed.')
      const started = await call('start_generation', {
        quote_id,
        request_id: crypto.randomUUID(),
        ...(credits === 0 && { confirm: true }),
      })
      setAttempt({})
      return started.generation_id
    } catch (error) {
      refresh('credits')
      setAttempt(error instanceof Refusal && error.code === 'mcp.spendDeclined' ? {} : { error })
      return undefined
    }
  }
  return {
    quote,
    isShort,
    error: attempt.error ?? (enabled ? quoted.error : undefined),
    canStart: quote !== undefined && !quoted.isPlaceholderData && !isShort && !attempt.busy,
    start,
  }
}
