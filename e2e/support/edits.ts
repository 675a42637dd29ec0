import type { Locator, Page } from '@playwright/test'
import { scriptEditor } from './editor'
import type { mcpClient } from './mcp'

type Client = Awaited<ReturnType<typeof mcpClient>>

export interface Line {
  node_id: string
  node_hash: string
  type: string
  text: string
}

/** The whole script, page after page. */
export async function readAll(ai: Client, project_id: string): Promise<{ document_hash: string; lines: Line[] }> {
  const lines: Line[] = []
  for (let from_index = 0; ;) {
    const page = await ai.call('read_script', { project_id, from_index, limit: 500 })
    lines.push(...page.blocks)
    from_index = page.next_index
    if (from_index === undefined) return { document_hash: page.document_hash, lines }
  }
}

export function aiPanel(page: Page): Locator {
  return page.locator('aside').getByRole('tabpanel', { name: /^AI/ })
}

/** The script's own block at an index, and none that is only proposed. */
export function shownLine(page: Page, index: number): Locator {
  return scriptEditor(page).locator('[data-chunk] > [data-kind]').nth(index)
}

/** Clicks past the end of a block's last line, which puts the caret at its end. */
export async function clickAtEnd(line: Locator): Promise<void> {
  await line.scrollIntoViewIfNeeded()
  const { width, height } = (await line.boundingBox())!
  await line.click({ position: { x: width - 20, y: height - 4 } })
}
