import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import type { Scenaloom } from './scenaloom'

export function scriptEditor(page: Page): Locator {
  return page.locator('[data-paper] [role=textbox]')
}

/** Shows a project's script, as a link to it would. */
export async function openScript(app: Scenaloom, projectId: string): Promise<Locator> {
  await app.page.evaluate((id) => localStorage.setItem('route', JSON.stringify({ projectId: id })), projectId)
  await app.page.reload()
  // Not with `expect`: each try that fails reads the styles of the whole page, which would be in a benchmark's figures.
  await app.page.locator('[data-paper] [role=textbox]:focus').waitFor({ timeout: 60_000 })
  return scriptEditor(app.page)
}

/** Imports Fountain as a new project, opens it and returns its id. The caret is at the script's start. */
export async function importScript(app: Scenaloom, fountain: string): Promise<string> {
  const path = join(app.folder, 'script.fountain')
  writeFileSync(path, fountain)
  const { project_id } = await app.call<{ project_id: string }>('import_file', { path })
  await openScript(app, project_id)
  return project_id
}

/** Each block on the page as "kind: text". */
export function shownBlocks(page: Page): Promise<string[]> {
  return scriptEditor(page)
    .locator('[data-chunk] > [data-kind]:not(.ProseMirror-widget)')
    .evaluateAll((blocks) =>
      blocks.map((block) => {
        const copy = block.cloneNode(true) as HTMLElement
        for (const widget of copy.querySelectorAll('.ProseMirror-widget')) widget.remove()
        return `${copy.dataset.kind}: ${copy.textContent}`
      }),
    )
}

/** Types text, and presses each key that stands in braces: `typeKeys(page, 'int. pier{Enter}Gulls.')`. */
export async function typeKeys(page: Page, keys: string): Promise<void> {
  for (const [index, part] of keys.split(/\{(.+?)\}/).entries()) {
    if (index % 2 === 1) await page.keyboard.press(part.replace('Mod+', 'ControlOrMeta+'))
    else await page.keyboard.type(part)
  }
}
