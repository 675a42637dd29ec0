import type { Socket } from 'node:net'
import { namesItsRevision } from '../era'
import type { Peer } from '../peer'

/** What both SDKs take for a transport. */
interface Channel {
  start(): Promise<void>
  send(message: unknown): Promise<void>
  close(): Promise<void>
  // oxlint-disable-next-line typescript/no-explicit-any -- each SDK has its own type for a message
  onmessage?: (message: any) => void
  onclose?: () => void
}

const ERAS = {
  handshake: async (peer: Peer, channel: Channel) =>
    (await import('../handshake-server')).serveWithHandshake(peer, channel),
  stateless: async (peer: Peer, channel: Channel) =>
    (await import('../stateless-server')).serveStateless(peer, channel),
}
type Era = keyof typeof ERAS

/** Serves MCP on a sidecar's socket. Returns what takes each of its lines. */
export function serveSocket(peer: Peer, socket: Socket): (line: string) => void {
  const channels = new Map<Era, Promise<Channel>>()
  let era: Era | undefined

  async function open(era: Era): Promise<Channel> {
    const channel: Channel = {
      start: async () => {},
      async send(message) {
        if (socket.writable) socket.write(`${JSON.stringify(message)}\n`)
      },
      close: async () => void socket.destroy(),
    }
    await ERAS[era](peer, channel)
    if (socket.destroyed) channel.onclose?.()
    else socket.once('close', () => channel.onclose?.())
    return channel
  }

  return (line) => {
    const message = JSON.parse(line) as { method?: string } | null
    // A client may try the newer revision first and then fall back to `initialize`.
    if (namesItsRevision(message)) era = 'stateless'
    else if (!era || message?.method === 'initialize') era = 'handshake'
    if (!channels.has(era)) channels.set(era, open(era))
    channels
      .get(era)!
      .then((channel) => channel.onmessage?.(message))
      .catch((error: unknown) => {
        peer.runtime.host.reportFault(error)
        socket.destroy()
      })
  }
}
