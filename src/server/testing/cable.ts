import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'

/** A computer's network connection to a test's server, which can be pulled out and put back. */
export async function plugCable(serverUrl: string) {
  const sockets = new Set<Socket>()
  let pluggedIn = true
  const relay = createServer({ noDelay: true }, (near) => {
    if (!pluggedIn) return void near.destroy()
    const far = connect({ host: '127.0.0.1', port: Number(new URL(serverUrl).port), noDelay: true })
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from)
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from))
      from.pipe(to)
    }
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  const pull = () => {
    pluggedIn = false
    for (const socket of sockets) socket.destroy()
  }
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    pull,
    restore: () => void (pluggedIn = true),
    close() {
      pull()
      relay.close()
    },
  }
}
