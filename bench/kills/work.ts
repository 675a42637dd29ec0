import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { int32, type PRNG } from 'lib0/prng'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { readAll } from '../../e2e/support/edits'
import type { Scenaloom } from '../../e2e/support/scenaloom'
import type { openClient } from '../../src/main/testing/sdk-client'

type Client = Awaited<ReturnType<typeof openClient>>
type Step = (ai: Client) => Promise<unknown>
type Answered = Record<'words' | 'applies' | 'undos' | 'comments' | 'imports', number>

const SPEECHES = 600
/** Long enough that a change to every speech takes several turns, between which keys are saved. */
export const SCRIPT = `${generatedScript(1_500)}\n\nThe end is near.`
const IMPORTED = generatedScript(600).replace('Low Water', 'Imported')
/** Keeps an app below its limit of writes. */
const CALL_GAP_MS = 40

/** What goes on in one script when a kill comes, and all that Scenaloom has acknowledged of it. */
export class Work {
  readonly #app: Scenaloom
  readonly #place: { project_id: string }
  readonly #answered: Answered
  readonly #random: PRNG
  #marks = 0
  /** How often each mark must stand in the script. A batch writes its mark several times, so half a batch would show. */
  readonly #expected = new Map<string, number[]>()
  readonly #versions: string[] = []
  readonly #comments = new Map<string, number[]>()
  readonly #imports: string[] = []
  /** Calls that had no answer. A client would send them again. */
  readonly #unanswered = new Set<Step>()

  constructor(app: Scenaloom, project_id: string, answered: Answered, random: PRNG) {
    this.#app = app
    this.#place = { project_id }
    this.#answered = answered
    this.#random = random
  }

  /** Rejects if anything fails before `killing` aborts. */
  async run(ai: Client, killing: AbortSignal): Promise<void> {
    const steps = [() => this.#type(), () => this.#edit(ai), () => this.#comment(ai), () => this.#import()]
    await Promise.all(
      steps.map(async (step) => {
        try {
          while (!killing.aborted) await step().then(() => pause(CALL_GAP_MS))
        } catch (error) {
          if (!killing.aborted) throw error
        }
      }),
    )
  }

  /** What is wrong after a restart, both before and after the unanswered calls are sent again. */
  async check(ai: Client): Promise<string[]> {
    const faults = [...(await this.#checkText(ai)), ...(await this.#checkImports(ai))]
    const versions = new Set((await this.#list(ai, 'list_versions', 'versions')).map(({ version_id }) => version_id))
    faults.push(...this.#versions.filter((id) => !versions.has(id)).map((id) => `Version ${id} is gone`))
    if (this.#unanswered.size === 0) return faults
    for (const step of this.#unanswered) await this.#send(ai, step)
    return [...faults, ...(await this.#checkText(ai))]
  }

  #mark = () => `mark${++this.#marks}x`

  async #send(ai: Client, step: Step): Promise<void> {
    this.#unanswered.add(step)
    await step(ai)
    this.#unanswered.delete(step)
  }

  async #type(): Promise<void> {
    const { page } = this.#app
    const mark = this.#mark()
    await page.keyboard.press('ControlOrMeta+End')
    await page.keyboard.type(` ${mark}`)
    await page.waitForFunction(
      (typed) =>
        getSelection()!.anchorNode!.textContent!.endsWith(typed) &&
        document.querySelector('[class*=saveStatus]')!.textContent === 'Saved',
      mark,
      { polling: 20 },
    )
    this.#expected.set(mark, [1])
    this.#answered.words++
  }

  async #edit(ai: Client): Promise<void> {
    const mark = this.#mark()
    const { document_hash, blocks } = await ai.call('read_script', { ...this.#place, limit: 20 })
    const isLong = int32(this.#random, 0, 2) === 0
    const edits = isLong
      ? [{ op: 'replace_all', find: 'nobody', replace: `nobody ${mark}` }]
      : [blocks[3], blocks[15]].map((line) => ({ ...line, op: 'insert_action', text: `Enter ${mark}.` }))
    const times = isLong ? SPEECHES : 2
    const proposal = await ai.call('propose_script_edits', { ...this.#place, document_hash, edits, guard: 'lines' })
    let batch = { version_id: '' }
    this.#expected.set(mark, [0, times])
    await this.#send(ai, async (client) => {
      batch = await client.call('apply_script_edits', proposal)
      this.#expected.set(mark, [times])
      this.#versions.push(batch.version_id)
      this.#answered.applies++
    })
    if (!isLong && int32(this.#random, 0, 1) === 0) return
    this.#expected.set(mark, [0, times])
    await this.#send(ai, async (client) => {
      await client.call('undo_script_edits', batch)
      this.#expected.set(mark, [0])
      this.#answered.undos++
    })
  }

  async #comment(ai: Client): Promise<void> {
    const text = this.#mark()
    this.#comments.set(text, [0, 1])
    await this.#send(ai, async (client) => {
      await client.call('add_comment', { ...this.#place, text, request_id: this.#place.project_id + text })
      this.#comments.set(text, [1])
      this.#answered.comments++
    })
    await pause(int32(this.#random, 0, 400))
  }

  async #import(): Promise<void> {
    const path = join(this.#app.folder, 'imported.fountain')
    writeFileSync(path, IMPORTED)
    this.#imports.push((await this.#app.call('import_file', { path })).project_id)
    this.#answered.imports++
  }

  async #checkText(ai: Client): Promise<string[]> {
    const { lines } = await readAll(ai, this.#place.project_id)
    const comments = await this.#list(ai, 'list_comments', 'comments')
    return [...miscounted(lines, this.#expected), ...miscounted(comments, this.#comments)]
  }

  /** An import that had no answer may be missing, but not partial. The checked ones are deleted. */
  async #checkImports(ai: Client): Promise<string[]> {
    const listed = await this.#list(ai, 'list_projects', 'projects', { query: 'Imported' })
    const ids = listed.map(({ project_id }) => project_id!)
    const faults = this.#imports.splice(0).flatMap((id) => (ids.includes(id) ? [] : [`Import ${id} is gone`]))
    for (const project_id of ids) {
      const { total_blocks } = await ai.call('read_script', { project_id, limit: 1 })
      if (total_blocks !== 600) faults.push(`Import ${project_id} has ${total_blocks} blocks`)
      await this.#app.call('trash_project', { project_id })
      await this.#app.call('delete_project', { project_id })
    }
    return faults
  }

  async #list(ai: Client, tool: string, field: string, input: object = this.#place) {
    const items: Record<string, string>[] = []
    let cursor: string | undefined
    do {
      const page = await ai.call(tool, { ...input, cursor })
      items.push(...page[field])
      cursor = page.next_cursor
    } while (cursor)
    return items
  }
}

function miscounted(items: { text?: string }[], expected: Map<string, number[]>): string[] {
  const all = items.map(({ text }) => text).join('\n')
  return [...expected].flatMap(([mark, allowed]) => {
    const count = all.split(mark).length - 1
    return allowed.includes(count) ? [] : [`${mark} is there ${count} times, not ${allowed.join(' or ')}`]
  })
}
