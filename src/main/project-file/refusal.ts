import { projectFileRefusals } from '@core/i18n/messages/storage'
import { worded, type Refusal } from '@core/protocol/refusal'

export function projectFileRefusal(cause: keyof typeof projectFileRefusals): Refusal {
  return worded('mcp.invalidInput', projectFileRefusals[cause])
}
