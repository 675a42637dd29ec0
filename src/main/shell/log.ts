import { join } from 'node:path'
import { app } from 'electron'
import log from 'electron-log/node'
import { describeFault } from './fault'

export const logFile = (): string => join(app.getPath('userData'), 'logs', 'main.log')

export function startLog(): void {
  // Otherwise it looks for a package.json in the working folder, and logs nothing where there is none.
  log.transports.file.setAppName(app.name)
  log.transports.file.resolvePathFn = logFile
  log.transports.console.level = false
  // Whoever started the app may close the terminal.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  // Electron would show a dialog that stops main, and with it saving.
  process.on('uncaughtException', reportFault)
  process.on('unhandledRejection', reportFault)
}

export function logEvent(text: string): void {
  log.info(text)
}

export function reportFault(error: unknown): void {
  console.error(error)
  log.error(describeFault(error))
}
