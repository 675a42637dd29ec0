import type { BridgeStatus } from '@core/protocol/bridge'

/** What the MCP transports and the window tell each other. None of it outlives the process. */
export class BridgeState {
  /** The transports put their own in place when they start. */
  status = (): BridgeStatus => {
    throw new Error('The bridge has not started.')
  }
}
