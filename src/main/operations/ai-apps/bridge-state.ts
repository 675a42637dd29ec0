import type { Grant } from '@core/access/grant'
import type { BridgeStatus, ConsentRequest } from '@core/protocol/bridge'
import type { EditorPlace } from '@core/protocol/editor-context'

export interface OpenConsent extends ConsentRequest {
  /** Without a grant, the answer is no. */
  answer: (grant?: Partial<Grant>) => void
}

/** What the MCP transports and the window tell each other. None of it outlives the process. */
export class BridgeState {
  /** What is in front of the writer. */
  place: EditorPlace | undefined
  /** The apps that are waiting for the writer's consent, by request id. */
  readonly consents = new Map<string, OpenConsent>()
  /** The transports put their own in place when they start. */
  status = (): BridgeStatus => {
    throw new Error('The bridge has not started.')
  }
}
