import { MAX_MESSAGE_BYTES, splitLines } from '@core/protocol/local-socket'
import { greetApp, greetRunningApp } from './app-socket'
import { CommandError } from './command-error'
import { Relay } from './relay'

/** How long answers that are still owed may take once standard input has closed. */
const LAST_ANSWERS_MS = 10_000

/** `scenaloom mcp`. Standard output carries MCP and nothing else. */
export function runSidecar(): void {
  const token = process.env.SCENALOOM_TOKEN?.trim()
  if (!token) throw new CommandError('SCENALOOM_TOKEN is not set. "scenaloom connect NAME" makes a token.')
  const { stdin, stdout } = process
  const leave = () => void stdout.write('', () => process.exit())
  const relay = new Relay({
    toClient: (line) => stdout.write(`${line}\n`),
    greet: (start, onLine) => (start ? greetApp : greetRunningApp)({ type: 'mcp', token }, onLine),
    fail(reason) {
      console.error(reason)
      process.exitCode = 1
      // A client's first request may still be on its way, and the error in reply is what it shows its user.
      setTimeout(leave, 200)
    },
  })
  const tooLong = () => relay.rejectLine(-32600, `A message may hold at most ${MAX_MESSAGE_BYTES} bytes.`)
  const take = splitLines((line) => relay.fromClient(line), MAX_MESSAGE_BYTES, tooLong)
  stdin.setEncoding('utf8').on('data', take)
  stdin.on('end', () => {
    take('\n')
    relay.onIdle = leave
    if (relay.idle) leave()
    else setTimeout(leave, LAST_ANSWERS_MS)
  })
  stdout.on('error', () => process.exit())
}
