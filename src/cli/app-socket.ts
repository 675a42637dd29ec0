import { readFileSync, statSync } from 'node:fs'
import { connect, type Socket } from 'node:net'
import { join } from 'node:path'
import { ADDRESS_FILE, splitLines, type Greeting, type SocketAddress } from '@core/protocol/local-socket'
import type { Outcome } from '@core/protocol/refusal'
import { CommandError } from './command-error'
import { dataDir } from './data-dir'

export interface Greeted<T> {
  socket: Socket
  outcome: Outcome<T>
}

function readAddress(): SocketAddress | undefined {
  try {
    const address = JSON.parse(readFileSync(join(dataDir(), ADDRESS_FILE), 'utf8')) as SocketAddress
    // After a crash the file outlives its socket, and in a shared temp folder another user could take the name.
    return !process.getuid || statSync(address.path).uid === process.getuid() ? address : undefined
  } catch {
    return undefined
  }
}

/** Greets the running app, or gives undefined when there is none. Lines after the answer go to `onLine`. */
export function greetRunningApp<T>(
  greeting: Greeting,
  onLine: (line: string) => void = () => {},
): Promise<Greeted<T> | undefined> {
  const address = readAddress()
  if (!address) return Promise.resolve(undefined)
  return new Promise((resolve, reject) => {
    let sent = false
    let take = (line: string) => {
      take = onLine
      resolve({ socket, outcome: JSON.parse(line) as Outcome<T> })
    }
    const socket = connect(address.path, () => {
      sent = true
      socket.write(`${JSON.stringify({ ...greeting, key: address.key })}\n`)
    })
    const onData = splitLines((line) => take(line))
    socket.setEncoding('utf8').on('data', onData)
    socket.on('error', () => {})
    socket.on('close', () => {
      // An operation may have run, so it must not be taken for one that never arrived and be sent again.
      if (sent && greeting.type === 'run') reject(new CommandError('Scenaloom closed before it answered.'))
      else resolve(undefined)
    })
  })
}

/** Greets the app, starting it without a window if it is not running. */
export async function greetApp<T>(greeting: Greeting, onLine?: (line: string) => void): Promise<Greeted<T>> {
  const attempt = () => greetRunningApp<T>(greeting, onLine)
  return (await attempt()) ?? (await import('./app-process')).startInBackground(attempt)
}

export function answerOf<T>({ socket, outcome }: Greeted<T>): T {
  socket.destroy()
  if (!outcome.ok) throw new CommandError(outcome.refusal.message)
  return outcome.value
}
