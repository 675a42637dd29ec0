import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { until } from './client'

/** `scenaloom server` as a process of its own, with no settings but those given. */
export async function startNode(command: string, env: Record<string, string>, port = 0) {
  const child = spawn(process.execPath, [command, 'server', '--port', String(port)], { env })
  let output = ''
  child.stdout.on('data', (chunk) => (output += chunk))
  child.stderr.on('data', (chunk) => (output += chunk))
  const exited = once(child, 'exit')
  const url = await until(() => {
    if (child.exitCode !== null) throw new Error(output)
    return /"server\.started","url":"([^"]+)"/.exec(output)?.[1]
  })
  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid!,
    output: () => output,
    setupCode: () => until(() => /Set-up code: (\S+)\n/.exec(output)?.[1]),
    /** Resolves to the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal)
      return (await exited)[0] as number | null
    },
  }
}
