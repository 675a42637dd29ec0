import { once } from 'node:events'
import { setTimeout as pause } from 'node:timers/promises'
import type { BrowserWindow } from 'electron'
import type { PrintOutcome } from '../operations/host'
import { openDocumentWindow } from './document-window'

const VIEWER_TIMEOUT_MS = 30_000
/** The viewer stands still while the dialog is open, so it gets a moment to draw the first page. */
const PAINT_MS = 300

/** These releases never open the dialog on Linux, nor answer: https://github.com/electron/electron/issues/50420 */
const hasNoDialog = () => process.platform === 'linux' && /^41\.(0\.|1\.0$)/.test(process.versions.electron)

/** Shows the pages, with the system's print dialog over them. */
export async function printPdf(parent: BrowserWindow, title: string, bytes: Uint8Array): Promise<PrintOutcome> {
  if (hasNoDialog()) return 'failed'
  const window = openDocumentWindow(parent, { title, type: 'pdf', bytes })
  const { webContents } = window
  const closed = once(window, 'closed').then(() => 'cancelled' as const)
  // Any sooner, and the pages would come out blank. Electron has no public event for it.
  const ready = once(webContents, '-pdf-ready-to-print').then(() => pause(PAINT_MS, undefined))
  const print = () =>
    new Promise<PrintOutcome>((resolve) => {
      // With any option, Electron refuses where no printer is installed, though the dialog can print to a file.
      webContents.print({}, (isSent, reason) =>
        resolve(isSent ? 'printed' : /cancel/i.test(reason) ? 'cancelled' : 'failed'),
      )
    })
  const stopped = await Promise.race([ready, closed, pause(VIEWER_TIMEOUT_MS, 'failed' as const, { ref: false })])
  const outcome = stopped ?? (await Promise.race([print(), closed]))
  if (!window.isDestroyed()) window.close()
  return outcome
}
