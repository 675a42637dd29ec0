import { app } from 'electron'
import { shellMessages as m } from '@core/i18n/messages/shell'
import type { Runtime } from '../runtime'
import { leaveWhenIdle } from './idle'
import { markAsYielding } from './instance'
import { reportFault } from './log'
import type { Settings } from './settings'
import type { MainWindow } from './window'

/** What serves AI apps and the command line. */
export interface Transports {
  clientCount(): number
  close(): void | Promise<void>
}

interface Parts {
  runtime: Runtime
  transports: Transports
  window: MainWindow
  settings: Settings
}

/** Decides when the window closes and the app ends. Neither happens before the text is saved or the writer warned. */
export function manageLeaving({ runtime, transports, window, settings: { t } }: Parts): void {
  let closing: Promise<boolean> | undefined
  let stage: 'running' | 'leaving' | 'closed' = 'running'
  const isInUse = () => transports.clientCount() > 0 || runtime.lifetime.isBusy

  async function saveAndClose(): Promise<boolean> {
    const saved = await runtime.saveAll()
    if (!saved && window.current) {
      const question = { message: t(m.notSaved), detail: t(m.notSavedDetail), accept: t(m.closeAnyway) }
      if (!(await runtime.host.confirm(question))) return false
    }
    window.close()
    return true
  }
  const closeWindow = () => (closing ??= saveAndClose().finally(() => (closing = undefined)))

  async function leave(): Promise<void> {
    stage = 'leaving'
    if (!(await closeWindow().catch(() => false))) return void (stage = 'running')
    markAsYielding()
    // The transports go last: `scenaloom quit` takes their end for the end of saving.
    for (const part of [runtime, transports]) {
      try {
        await part.close()
      } catch (error) {
        reportFault(error)
      }
    }
    stage = 'closed'
    app.quit()
  }

  window.on('closing', () => void closeWindow())
  app.on('before-quit', (event) => {
    if (stage === 'closed') return
    event.preventDefault()
    if (stage === 'running') void leave()
  })
  // With an AI app connected or a job under way, the app stays on without its window.
  app.on('window-all-closed', () => {
    if (stage === 'running' && process.platform !== 'darwin' && !isInUse()) app.quit()
  })
  leaveWhenIdle(
    () => window.current !== undefined || Boolean(app.dock?.isVisible()) || isInUse(),
    () => app.quit(),
  )
}
