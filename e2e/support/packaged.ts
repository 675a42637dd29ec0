import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { chromium, expect, type Page } from '@playwright/test'
import { Scenaloom } from './scenaloom'

/**
 * The packaged app for Linux, with no program at all on its PATH. Its fuses shut out the inspector that Playwright
 * drives main through, so only the page can be reached, and `electron` stays unset.
 */
export class PackagedScenaloom extends Scenaloom {
  executable = ''
  private child: ChildProcess | undefined

  constructor(display: Record<string, string>) {
    super(display)
    this.env.PATH = join(this.folder, 'nothing')
    delete this.env.ELECTRON_OVERRIDE_DIST_PATH
  }

  /** Starts it as a double click would, on these files or links. */
  open(...args: string[]): ChildProcess {
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
    return spawn(this.executable, ['--disable-gpu', ...asRoot, ...args], {
      env: this.env,
      stdio: ['ignore', 'ignore', 'pipe'],
    })
  }

  override async launch(): Promise<Page> {
    const { stderr } = (this.child = this.open('--remote-debugging-port=0'))
    let address: string | undefined
    for await (const line of createInterface(stderr!)) if ((address = /ws:\S+/.exec(line)?.[0])) break
    stderr!.resume()
    const [context] = (await chromium.connectOverCDP(address!)).contexts()
    context!.on('weberror', (error) => this.errors.push(error.error().message))
    this.page = context!.pages()[0] ?? (await context!.waitForEvent('page'))
    await this.page.waitForURL(/^scenaloom-app:/)
    return this.page
  }

  override async quit(): Promise<void> {
    expect(await this.command(['quit'])).toMatchObject({ code: 0 })
  }

  override async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit')
  }

  /** Through the launcher that the app keeps in its data folder. */
  override command(args: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
    return new Promise((done) => {
      execFile(
        join(this.dataDir, 'bin/scenaloom'),
        args,
        { env: this.env, cwd: this.folder },
        (error, stdout, stderr) => done({ code: error ? 1 : 0, stdout, stderr }),
      )
    })
  }
}
