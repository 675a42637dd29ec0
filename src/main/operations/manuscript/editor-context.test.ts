import { expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { estimateTokens } from '@core/protocol/paging'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

test('in a novel it names the chapter, a long selection stays a short reply, and a closed window says nothing', async () => {
  let hasWindow = true
  const world = testRuntime({ hasWindow: () => hasWindow })
  const paragraphs = Array.from({ length: 100 }, () => plainBlock('paragraph', '雨'.repeat(500)))
  const chapters = [
    { title: 'One', blocks: [] },
    { title: 'Two', blocks: paragraphs },
  ]
  const project_id = world.addManuscript({ type: 'novel', novel: { chapters } })
  const app = await mcpClient(world)
  const blocks = world.blocks(project_id, 1)
  async function select(first, last, text) {
    const selection = { first_block_id: blocks[first].id, last_block_id: blocks[last].id, text }
    await world.call('set_editor_place', {
      place: { project_id, part_id: world.partKey(project_id, 1).documentId, selection },
    })
    return app.call('get_editor_context')
  }

  const { rev } = await app.call('read_novel', { project_id, chapter: 2 })
  expect(await select(3, 4, '雨\n雨')).toMatchObject({
    chapter: 2,
    rev,
    selected_text: '雨\n雨',
    blocks: [{ index: 3 }, { index: 4 }],
  })
  const everything = await select(0, 99, '雨'.repeat(50_000))
  expect(everything.note).toContain('blocks 0 to 99')
  expect(estimateTokens(JSON.stringify(everything))).toBeLessThan(8_000)
  hasWindow = false
  expect(await app.call('get_editor_context')).toEqual({})
})
