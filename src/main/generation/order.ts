import type { Speech } from '@core/generation/speeches'
import { phrase, type Phrase } from '@core/i18n/message'
import { generationProblems } from '@core/i18n/messages/generation-problems'
import type { GenerationRequest } from '@core/protocol/generations'
import type { Input } from './models'
import type { Problem } from './provider'
import type { Destination } from './providers'

/** All that a quote fixes. What is sent is what was priced and agreed to, however the script has changed since. */
export interface Order {
  /** With the prompt, the model and every option filled in. `from_image` is an asset's hash. */
  request: GenerationRequest & { model: string }
  subject: string
  destination: Destination
  /** How many of the model's price units it takes. */
  units: number
  /** One request each: a table read has one for each of its `speeches`. */
  inputs: Input[]
  speeches?: Speech[]
}

export function problemPhrase(problemJson: string): Phrase {
  const { cause, detail = '' } = JSON.parse(problemJson) as Problem
  return phrase(generationProblems[cause], { detail })
}
