/** In the data folder while the app runs, readable by its user alone. It holds a SocketAddress. */
export const ADDRESS_FILE = 'bridge.json'

export interface SocketAddress {
  /** A Unix socket or a named pipe. */
  path: string
  /** Shows that a caller could read the data folder. A named pipe has no file mode to do that. */
  key: string
}

/** The most that one message from an AI app may hold, on either transport. */
export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024

export interface AppStatus {
  pid: number
  http_url: string | null
}

/** The first line on the private socket, sent with the key. The app answers with one line: an Outcome. */
export type Greeting =
  | { type: 'status' }
  | { type: 'quit' }
  | { type: 'run'; name: string; input: unknown }
  /** Once it is accepted, the socket carries MCP, a message a line. */
  | { type: 'mcp'; token: string }

export interface McpWelcome {
  /** The calls that are safe to send again when the app went away before it answered. */
  readOnlyTools: string[]
}

/**
 * Takes text in chunks and hands on each line. A line longer than `limit` is dropped and `onTooLong` is told.
 * Only a line feed ends a line: node:readline also breaks at U+2028, which JSON leaves unescaped.
 */
export function splitLines(
  onLine: (line: string) => void,
  limit = Infinity,
  onTooLong = () => {},
): (chunk: string) => void {
  let held = ''
  let dropping = false
  return (chunk) => {
    const pieces = chunk.split('\n')
    pieces.forEach((piece, index) => {
      if (!dropping) held += piece
      if (held.length > limit) {
        held = ''
        dropping = true
        onTooLong()
      }
      if (index === pieces.length - 1) return
      const line = held.trim()
      held = ''
      dropping = false
      if (line) onLine(line)
    })
  }
}
