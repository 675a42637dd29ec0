import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** On Linux, a private X server: tests need no desktop, and take neither focus nor clipboard from one. */
export async function startDisplay(): Promise<{ env: Record<string, string>; stop(): void }> {
  if (process.platform !== 'linux') return { env: {}, stop() {} }
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  await once(server, 'spawn')
  const [number] = await once(server.stdout, 'data')
  return {
    env: { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' },
    stop: () => void server.kill(),
  }
}
