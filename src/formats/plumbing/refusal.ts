import { phrase, type Phrase } from '@core/i18n/message'
import { fileRefusals } from '@core/i18n/messages/formats'
import { translate } from '@core/i18n/translate'
import { Refusal } from '@core/protocol/refusal'

export function fileRefusal(cause: keyof typeof fileRefusals, values?: Phrase['values']): Refusal {
  const message = fileRefusals[cause]
  return new Refusal('mcp.invalidInput', translate('en', message, values), phrase(message, values))
}
