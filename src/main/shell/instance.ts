import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { app } from 'electron'
import { readLaunch, type Launch } from './launch'

const HANDOVER_MS = 30_000

/** Chromium chooses its display at the start. A copy on the headless one can never show a window. */
export const HAS_DISPLAY = app.commandLine.getSwitchValue('ozone-platform') !== 'headless'

/** While this file exists, the running copy cannot show a window, and one that can waits to take its place. */
const yieldingMark = () => join(app.getPath('userData'), 'SingletonYields')

export function markAsYielding(): void {
  try {
    writeFileSync(yieldingMark(), '')
  } catch {
    // A full disk must keep the app from neither starting nor leaving.
  }
}

/** The one running copy for a data folder. It collects what later starts ask for. */
export class Instance {
  readonly dataDir = resolve(process.env.SCENALOOM_DATA_DIR || app.getPath('userData'))
  readonly launch = readLaunch({
    args: process.argv.slice(1),
    cwd: process.cwd(),
    startsWithAppPath: Boolean(process.defaultApp),
    hasDisplay: HAS_DISPLAY,
  })
  readonly #waiting = [this.launch]
  #onLaunch = (launch: Launch): void => void this.#waiting.push(launch)

  /** Must run before the app is ready. */
  constructor() {
    mkdirSync(this.dataDir, { recursive: true, mode: 0o700 })
    app.setPath('userData', this.dataDir)
    app.setPath('sessionData', join(this.dataDir, 'chromium'))
    app.setPath('crashDumps', join(this.dataDir, 'logs'))
    app.on('second-instance', (_event, _argv, _cwd, launch) => this.#onLaunch(launch as Launch))
    // macOS starts no second process, and sends these instead.
    const open = (event: Electron.Event, target: string) => {
      event.preventDefault()
      this.#onLaunch({ wantsWindow: true, targets: [target] })
    }
    app.on('open-file', open)
    app.on('open-url', open)
    app.on('activate', () => this.#onLaunch({ wantsWindow: true, targets: [] }))
  }

  /** False if another copy runs. It has then been given this one's launch. */
  async claim(): Promise<boolean> {
    const deadline = Date.now() + HANDOVER_MS
    while (!app.requestSingleInstanceLock(this.launch)) {
      if (!this.launch.wantsWindow || !existsSync(yieldingMark()) || Date.now() > deadline) return false
      await pause(100)
    }
    if (HAS_DISPLAY) rmSync(yieldingMark(), { force: true })
    else markAsYielding()
    return true
  }

  /** Hears of this start, and of each later one. */
  onLaunch(listener: (launch: Launch) => void): void {
    this.#onLaunch = listener
    for (const launch of this.#waiting.splice(0)) listener(launch)
  }
}
