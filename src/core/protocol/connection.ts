import type { BridgeStatus } from './bridge'

/** All that an AI app needs. Either `stdio` or `http` is enough; `http` is null while that transport is not listening. */
export interface Connection {
  token: string
  stdio: BridgeStatus['sidecar']
  http: { url: string; headers: { Authorization: string } } | null
}

export function connectionFor(token: string, { sidecar, http }: BridgeStatus): Connection {
  return {
    token,
    stdio: { ...sidecar, env: { ...sidecar.env, SCENALOOM_TOKEN: token } },
    http: http.state === 'on' ? { url: http.url, headers: { Authorization: `Bearer ${token}` } } : null,
  }
}
