import { phrase, type Message, type Phrase } from '../i18n/message'
import { translate } from '../i18n/translate'
import { Refusal } from './refusal'

/** Refuses input with one message: in English for an app, and in the writer's language in the window. */
export function inputRefusal(message: Message, values?: Phrase['values']): Refusal {
  return new Refusal('mcp.invalidInput', translate('en', message, values), phrase(message, values))
}
