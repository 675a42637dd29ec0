import { once } from 'node:events'
import { setTimeout as pause } from 'node:timers/promises'
import type { BrowserWindow } from 'electron'
import type { PrintOutcome } from '../operations/host'
import { openDocumentWindow } from './document-window'

/** Electron does not document the viewer's event, so printing does not depend on it. */
const VIEWER_READY_MS = 10_000

/** These releases never open the dialog on Linux, nor answer: https://github.com/electron/electron/issues/50420 */
const hasNoDialog = () => process.platform === 'linux' && /^41\.(0\.|1\.0$)/.test(process.versions.electron)

/** Shows the pages, with the system's print dialog over them. */
export async function printPdf(parent: BrowserWindow, title: string, bytes: Uint8Array): Promise<PrintOutcome> {
  if (hasNoDialog()) return 'failed'
  const window = openDocumentWindow(parent, { title, type: 'pdf', bytes })
  const { webContents } = window
  const closed = once(window, 'closed').then((): PrintOutcome => 'cancelled')
  await Promise.race([
    once(webContents, '-pdf-ready-to-print'),
    pause(VIEWER_READY_MS, undefined, { ref: false }),
    closed,
  ])
  if (window.isDestroyed()) return 'cancelled'
  const answered = new Promise<PrintOutcome>((resolve) => {
    // The PDF has its own margins.
    webContents.print({ margins: { marginType: 'none' } }, (isSent, reason) =>
      resolve(isSent ? 'printed' : /cancel/i.test(reason) ? 'cancelled' : 'failed'),
    )
  })
  const outcome = await Promise.race([answered, closed])
  if (!window.isDestroyed()) window.close()
  return outcome
}
