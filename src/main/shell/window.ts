import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen, type ContextMenuParams, type Rectangle } from 'electron'
import type { AppEvent } from '@core/protocol/events'
import { IPC_CHANNEL } from '@core/protocol/window-bridge'
import { PAGE_URL } from './pages'
import { restrictSession } from './security'

export const ICON = join(import.meta.dirname, '../../resources/icon.png')
/** Decoding the large one would hold up the window. */
const SMALL_ICON = join(import.meta.dirname, '../../resources/icon-128.png')

const MINIMUM = { width: 720, height: 480 }
const PREFERRED = { width: 1360, height: 900 }
/** More crashes than this in a minute, and reloading only repeats them. */
const CRASH_LIMIT = 3

/** The panel colour of ui/tokens.css, which shows until the page has painted. */
const backgroundColor = () => (nativeTheme.shouldUseDarkColors ? '#1a1918' : '#f5f3ef')

/** Where the window was left, moved and shrunk to fit the screens that there are now. */
function placeOnScreen({ x, y, width, height }: Partial<Rectangle>): Rectangle {
  const saved = [x, y, width, height].every(Number.isInteger) ? ({ x, y, width, height } as Rectangle) : undefined
  const area = (saved ? screen.getDisplayMatching(saved) : screen.getPrimaryDisplay()).workArea
  const fit = (start: 'x' | 'y', extent: 'width' | 'height') => {
    const size = Math.max(MINIMUM[extent], Math.min((saved ?? PREFERRED)[extent], area[extent]))
    const room = Math.max(0, area[extent] - size)
    const offset = saved ? Math.min(Math.max(0, saved[start] - area[start]), room) : Math.round(room / 2)
    return [area[start] + offset, size] as const
  }
  const [[left, wide], [top, high]] = [fit('x', 'width'), fit('y', 'height')]
  return { x: left, y: top, width: wide, height: high }
}

export interface WindowState extends Rectangle {
  maximized: boolean
  fullScreen: boolean
}

interface WindowEvents {
  /** The writer wants it closed. It stays until `close()`. */
  closing: []
  closed: []
  contextMenu: [BrowserWindow, ContextMenuParams]
  crashed: [reason: string]
  loadFailed: [unknown]
  /** Reloading has stopped helping. */
  keepsCrashing: []
  /** The first window is about to load its page. */
  sessionStarted: []
}

/** The app's one window, which may be closed while the app runs on. */
export class MainWindow extends EventEmitter<WindowEvents> {
  /** How it was left. */
  state: Partial<WindowState> = {}
  #window: BrowserWindow | undefined
  #isPlaced = false
  #hasSession = false
  #crashes: number[] = []
  /** What arrives while the page loads waits here. */
  #held: AppEvent[] | undefined

  constructor() {
    super()
    nativeTheme.on('updated', () => this.#window?.setBackgroundColor(backgroundColor()))
  }

  get current(): BrowserWindow | undefined {
    return this.#window
  }

  show(): void {
    const window = this.#window ?? this.openUnseen()
    if (!this.#isPlaced) return this.#place(window)
    if (window.isMinimized()) window.restore()
    window.show()
  }

  send(event: AppEvent): void {
    if (this.#held) this.#held.push(event)
    else this.#window?.webContents.send(IPC_CHANNEL, event)
  }

  close(): void {
    const window = this.#window
    if (!window) return
    this.state = { ...window.getNormalBounds(), maximized: window.isMaximized(), fullScreen: window.isFullScreen() }
    this.emit('closed')
    this.#window = this.#held = undefined
    window.webContents.session.flushStorageData()
    window.destroy()
  }

  /** Starts the page's process and loads the page, which can be done before anything is known of the writer. */
  openUnseen(): BrowserWindow {
    // Not at the start: a windowless copy then never pays for a session.
    if (!this.#hasSession) {
      restrictSession()
      this.emit('sessionStarted')
      this.#hasSession = true
    }
    this.#isPlaced = false
    const window = (this.#window = new BrowserWindow({
      ...PREFERRED,
      show: false,
      minWidth: MINIMUM.width,
      minHeight: MINIMUM.height,
      title: app.name,
      icon: SMALL_ICON,
      backgroundColor: backgroundColor(),
      ...(process.platform === 'darwin' && { titleBarStyle: 'hiddenInset', trafficLightPosition: { x: 16, y: 15 } }),
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        webgl: false,
      },
    }))

    window.on('close', (event) => {
      event.preventDefault()
      this.emit('closing')
    })
    const { webContents } = window
    webContents.on('context-menu', (_, target) => this.emit('contextMenu', window, target))
    webContents.on('render-process-gone', (_, { reason }) => this.#recover(window, reason))
    webContents.on('did-finish-load', () => {
      const held = this.#held ?? []
      this.#held = undefined
      for (const event of held) this.send(event)
    })
    this.#load(window)
    return window
  }

  #place(window: BrowserWindow): void {
    this.#isPlaced = true
    window.setBounds(placeOnScreen(this.state))
    window.setBackgroundColor(backgroundColor())
    if (this.state.maximized) window.maximize()
    window.show()
    if (this.state.fullScreen) window.setFullScreen(true)
    void app.dock?.show()
  }

  #load(window: BrowserWindow): void {
    this.#held ??= []
    window.loadURL(PAGE_URL).catch((error: unknown) => window.isDestroyed() || this.emit('loadFailed', error))
  }

  #recover(window: BrowserWindow, reason: string): void {
    this.emit('crashed', reason)
    this.#crashes = [...this.#crashes.filter((at) => at > Date.now() - 60_000), Date.now()]
    // Navigating from inside Chromium's own report of the crash would take main down too.
    setImmediate(() => {
      if (window.isDestroyed()) return
      if (this.#crashes.length <= CRASH_LIMIT) this.#load(window)
      else this.emit('keepsCrashing')
    })
  }

  /** Forgets which project was open, in case that is what crashes, and loads the page again. */
  async startAfresh(): Promise<void> {
    this.#crashes = []
    await this.#window?.webContents.session.clearStorageData({ storages: ['localstorage'] })
    if (this.#window) this.#load(this.#window)
  }
}
