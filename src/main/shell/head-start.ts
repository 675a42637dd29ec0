import { app, type Session } from 'electron'
import type { Runtime } from '../runtime'
import type { Instance } from './instance'
import { listenToWindow } from './ipc'
import { servePages } from './pages'
import { MainWindow } from './window'

const LONGEST_WAIT_MS = 500

export interface HeadStart {
  window: MainWindow
  /** What the page has asked for meanwhile is answered now. */
  connect: (runtime: Runtime) => void
}

/** Sets the page loading in its own process, so that it and the rest of main load side by side. */
export async function giveHeadStart({ launch }: Instance): Promise<HeadStart> {
  await app.whenReady()
  const window = new MainWindow()
  const runtime = Promise.withResolvers<Runtime>()
  window.on('sessionStarted', () => servePages(runtime.promise))
  listenToWindow(window, runtime.promise)
  if (launch.wantsWindow) await scriptArrival(window.openUnseen().webContents.session)
  return { window, connect: runtime.resolve }
}

/** Until it has its script, the page needs main at every step. From then on it works alone for a while. */
async function scriptArrival({ webRequest }: Session): Promise<void> {
  await new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS)
    // The event comes just before the page is told.
    webRequest.onCompleted({ urls: ['<all_urls>'], types: ['script'] }, () => setTimeout(resolve))
  })
  webRequest.onCompleted(null)
}
