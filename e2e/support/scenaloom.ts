import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { ensureElectron } from '../../src/cli/electron-runtime'
import { unwrap } from '../../src/core/protocol/refusal'
import type { WindowBridge } from '../../src/core/protocol/window-bridge'
import { evaluateBetweenTurns } from './between-turns'

export const APP_ROOT = resolve(import.meta.dirname, '../..')
export const COMMAND = join(APP_ROOT, 'out/main/scenaloom.js')

type Env = Record<string, string>
interface LaunchOptions {
  args?: string[]
  env?: Env
}

/** One installation of the built app, with a data folder of its own, driven as a writer would drive it. */
export class Scenaloom {
  /** A folder for the test's own files. It is also the app's home folder, and goes when the test ends. */
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'scenaloom-')))
  readonly dataDir = join(this.folder, 'data')
  /** What the app and the command run with. */
  readonly env: Env
  /** Uncaught errors and console errors of the window. The test fails if any is left here. */
  readonly errors: string[] = []
  /** Run before the app is taken down, such as closing a client that would start it again. */
  readonly beforeDispose: (() => unknown)[] = []
  electron!: ElectronApplication
  page!: Page
  private running = false
  private lastLaunch: LaunchOptions = {}

  constructor(display: Env) {
    const home = join(this.folder, 'home')
    mkdirSync(home)
    this.env = {
      ...(process.env as Env),
      ...display,
      HOME: home,
      LANGUAGE: 'en_US',
      ELECTRON_OVERRIDE_DIST_PATH: ensureElectron(APP_ROOT).replace(/.(Electron\.app.*|electron(\.exe)?)$/, ''),
      SCENALOOM_DATA_DIR: this.dataDir,
      SCENALOOM_HTTP_PORT: '0',
      // No test may reach a real provider with a developer's key.
      SCENALOOM_FAL_KEY: '',
      SCENALOOM_OPENAI_KEY: '',
    }
  }

  /** Starts the app and returns its window. */
  async launch(options: LaunchOptions = {}): Promise<Page> {
    await this.start(options)
    return this.waitForWindow()
  }

  /** Starts the app without waiting for a window. */
  async start(options: LaunchOptions = {}): Promise<void> {
    this.lastLaunch = options
    this.electron = await _electron.launch({
      executablePath: ensureElectron(APP_ROOT),
      args: [APP_ROOT, '--disable-gpu', ...(options.args ?? [])],
      env: { ...this.env, ...options.env },
      chromiumSandbox: process.getuid?.() !== 0,
      colorScheme: null,
      timeout: 90_000,
    })
    evaluateBetweenTurns(this.electron)
    this.running = true
    this.electron.process().once('exit', () => (this.running = false))
    this.electron.context().setDefaultTimeout(30_000)
    this.electron.context().on('weberror', (error) => this.errors.push(error.error().stack ?? error.error().message))
    this.electron.context().on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text())
    })
  }

  async waitForWindow(): Promise<Page> {
    this.page = await this.electron.firstWindow({ timeout: 90_000 })
    await this.page.waitForURL(/^scenaloom-app:/)
    return this.page
  }

  /** Quits as the menu's Quit does, and waits until the app has gone. */
  async quit(): Promise<void> {
    if (this.running) await this.electron.close()
  }

  /** Quits if need be and opens again, with the same environment unless another is given. */
  async restart(options: LaunchOptions = { env: this.lastLaunch.env }): Promise<Page> {
    await this.quit()
    return this.launch(options)
  }

  /** SIGKILL: the app gets no chance to save. */
  async kill(): Promise<void> {
    if (!this.running) return
    const child = this.electron.process()
    const exited = once(child, 'exit')
    // Playwright makes the app lead a process group, which takes its helper processes with it.
    process.kill(process.platform === 'win32' ? child.pid! : -child.pid!, 'SIGKILL')
    await exited
  }

  /** Runs the built `scenaloom` command on this data folder. */
  command(args: string[], env?: Env): Promise<{ code: number; stdout: string; stderr: string }> {
    return new Promise((done) => {
      const options = { env: { ...this.env, ...env }, cwd: this.folder, maxBuffer: Infinity }
      execFile(process.execPath, [COMMAND, ...args], options, (error, stdout, stderr) =>
        done({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
      )
    })
  }

  /** Calls an operation as the window does. A refusal is thrown. */
  // oxlint-disable-next-line typescript/no-explicit-any
  async call<Result = any>(name: string, input: unknown = {}): Promise<Result> {
    const outcome = await this.page.evaluate(
      (request) => (window as unknown as { scenaloom: WindowBridge }).scenaloom.call(request.name, request.input),
      { name, input },
    )
    return unwrap(outcome) as Result
  }

  /** Chooses these files in the next native Open dialog. None cancels it. */
  answerOpenDialog(...filePaths: string[]): Promise<void> {
    return this.answerDialog('showOpenDialog', { canceled: filePaths.length === 0, filePaths })
  }

  /** Chooses this file in the next native Save dialog. None cancels it. */
  answerSaveDialog(filePath = ''): Promise<void> {
    return this.answerDialog('showSaveDialog', { canceled: !filePath, filePath })
  }

  /** Presses the button with this index in the next native question. Yes is 0, and no is 1. */
  answerMessageBox(response: number): Promise<void> {
    return this.answerDialog('showMessageBox', { response })
  }

  /** The options of each native dialog that has been answered since the launch. */
  answeredDialogs(): Promise<Record<string, unknown>[]> {
    return this.electron.evaluate(() => Reflect.get(globalThis, 'answeredDialogs') ?? [])
  }

  async clickMenu(id: string): Promise<void> {
    await this.electron.evaluate(({ Menu }, item) => void Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id)
  }

  /** Writes test-results/screenshots/NAME-light.png and NAME-dark.png. */
  async screenshot(name: string): Promise<void> {
    await this.inBothThemes(async (theme) => {
      const path = join(APP_ROOT, 'test-results/screenshots', `${name}-${theme}.png`)
      await this.page.screenshot({ path, animations: 'disabled' })
    })
  }

  /** Fails on anything that axe finds wrong with the window as it is now, in light or in dark. */
  async checkAccessibility(within = 'html'): Promise<void> {
    await this.inBothThemes(async (theme) => {
      const { violations } = await new AxeBuilder({ page: this.page })
        .setLegacyMode()
        .include(within)
        // React Aria keeps what it has announced for a while, even about a button that has gone.
        .exclude('[data-live-announcer]')
        .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
        .analyze()
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      )
      expect(found, `accessibility, ${theme}`).toEqual([])
    })
  }

  /** Waits for a dialog, and checks it alone, which is quicker. */
  async checkDialog(): Promise<void> {
    const dialog = '[role=dialog], [role=alertdialog]'
    await this.page.locator(dialog).last().waitFor()
    await this.checkAccessibility(dialog)
  }

  async dispose(): Promise<void> {
    for (const step of this.beforeDispose) await step()
    await this.kill()
    // The command may have started a copy of its own.
    await this.command(['quit'])
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }

  private async inBothThemes(look: (theme: string) => Promise<void>): Promise<void> {
    for (const colorScheme of ['light', 'dark'] as const) {
      await this.page.emulateMedia({ colorScheme })
      await this.page.evaluate(async () => {
        await document.fonts.ready
        for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish()
      })
      await look(colorScheme)
    }
    await this.page.emulateMedia({ colorScheme: null })
  }

  private answerDialog(method: string, answer: object): Promise<void> {
    return this.electron.evaluate(
      ({ dialog }, next) => {
        const original = Reflect.get(dialog, next.method)
        Reflect.set(dialog, next.method, (...args: object[]) => {
          Reflect.set(dialog, next.method, original)
          const options = JSON.parse(JSON.stringify(args.at(-1)))
          Reflect.set(globalThis, 'answeredDialogs', [...(Reflect.get(globalThis, 'answeredDialogs') ?? []), options])
          return Promise.resolve(next.answer)
        })
      },
      { method, answer },
    )
  }
}
