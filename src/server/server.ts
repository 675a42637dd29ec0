import { once } from 'node:events'
import { createServer } from 'node:http'
import { isIPv6, type AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { openAccounts } from './accounts'
import { Bus } from './bus'
import type { Config } from './config'
import { createApp } from './http/app'
import { RateLimiter, RATES } from './limits'
import type { Log } from './log'
import { Outbox } from './outbox'
import { Relay } from './relay/relay'
import { openDatabase } from './store/database'
import { createAccountCode } from './store/invitations'
import { hasUsers } from './store/users'

export interface RunningServer {
  url: string
  /** Makes the first account. Absent once there is one. */
  setupCode: string | undefined
  close(): Promise<void>
}

export async function startServer(config: Config, log: Log): Promise<RunningServer> {
  const { db, engine } = await openDatabase(config, log)
  const accounts = await openAccounts(db, engine, config)
  const bus = new Bus()
  if (config.redisUrl) await bus.connect(config.redisUrl, log)
  const relay = new Relay({ db, bus, log, accounts }, engine === 'sqlite')
  const outbox = config.smtp && new Outbox(db, config.smtp, log)
  const app = createApp({ config, db, log, accounts, relay, outbox, mailRate: new RateLimiter(RATES.mailsByUser) })

  const answer = getRequestListener(app.fetch)
  const http = createServer((request, response) => void answer(request, response))
  http.on('upgrade', (request, stream, head) => void relay.upgrade(request, stream, head))

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => http.close(resolve))
    await Promise.all([relay.close(), outbox?.close()])
    let impatience: NodeJS.Timeout | undefined
    await Promise.race([closed, new Promise((resolve) => (impatience = setTimeout(resolve, 2000)))])
    clearTimeout(impatience)
    http.closeAllConnections()
    bus.close()
    await db.destroy()
  }

  try {
    await once(http.listen(config.port, config.host), 'listening')
  } catch (error) {
    await close()
    throw error
  }
  const { port } = http.address() as AddressInfo
  const url = `http://${isIPv6(config.host) ? `[${config.host}]` : config.host}:${port}`
  const setupCode = (await hasUsers(db)) ? undefined : await createAccountCode(db)
  log.info('server.started', { url, database: engine, redis: Boolean(config.redisUrl), mail: Boolean(outbox) })
  return { url, setupCode, close }
}
