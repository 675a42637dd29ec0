import type { Runtime } from '../runtime'
import { HttpEndpoint } from './http/http-endpoint'
import { httpRoutes } from './http/http-routes'
import { HttpServer } from './http/http-server'
import { LiveSessions } from './live-sessions'
import { sidecarCommand } from './socket/sidecar-command'
import { listenOnSocket } from './socket/socket-server'

export interface BridgeOptions {
  runtime: Runtime
  /** The folder, or the archive, that holds package.json. */
  appRoot: string
  version: string
  quit: () => void
  /** SCENALOOM_HTTP_PORT. */
  httpPort: string | undefined
}

export interface Bridge {
  clientCount(): number
  close(): void
}

/** Opens both transports. No SDK is loaded until a client needs it. */
export async function startBridge(options: BridgeOptions): Promise<Bridge> {
  const { runtime, version } = options
  const sessions = new LiveSessions(runtime)
  const endpoint = new HttpEndpoint(runtime, version, sessions)
  const http = new HttpServer(options.httpPort, httpRoutes(runtime, endpoint), () => runtime.events.changed('apps'))
  const closeHttp = () => {
    http.close()
    endpoint.close()
  }
  const followPreference = async () => (runtime.host.preferences.get().httpTransport ? http.open() : closeHttp())

  const sidecar = sidecarCommand(options.appRoot, runtime, options.httpPort)
  runtime.bridge.status = () => ({
    http: http.status,
    sidecar,
    live_app_ids: [...new Set(sessions.active.map(({ appId }) => appId))],
  })
  // First, so that whoever reaches the socket is told the port.
  await followPreference()
  const socket = await listenOnSocket({ ...options, sessions })
  const unsubscribe = runtime.events.subscribe((event) => {
    if (event.type === 'changed' && event.subject === 'preferences') void followPreference()
  })

  return {
    clientCount: () => Math.max(socket.socketCount(), sessions.active.length),
    close() {
      unsubscribe()
      socket.close()
      closeHttp()
      sessions.close()
    },
  }
}
