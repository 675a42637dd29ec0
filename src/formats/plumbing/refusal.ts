import type { Phrase } from '@core/i18n/message'
import { fileRefusals } from '@core/i18n/messages/formats'
import { inputRefusal } from '@core/protocol/input-refusal'
import type { Refusal } from '@core/protocol/refusal'

export function fileRefusal(cause: keyof typeof fileRefusals, values?: Phrase['values']): Refusal {
  return inputRefusal(fileRefusals[cause], values)
}
