import { join } from 'node:path'
import { expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { estimateTokens } from '@core/protocol/paging'
import { corpus } from '@formats/testing/files'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

function fitting(reply) {
  expect(estimateTokens(JSON.stringify(reply))).toBeLessThanOrEqual(10_000)
  return reply
}

async function allPages(readPage, items, cursorName) {
  const pages = [fitting(await readPage(undefined))]
  while (pages.at(-1)[cursorName]) pages.push(fitting(await readPage(pages.at(-1)[cursorName])))
  return pages.flatMap((page) => page[items])
}

async function checkReplies(world, project_id, count, query) {
  const app = await mcpClient(world)
  const { client } = app
  const chapters = await allPages((cursor) => app.call('read_novel', { project_id, cursor }), 'chapters', 'next_cursor')
  expect(chapters.filter(({ number }) => number > 0)).toHaveLength(count)
  const longest = chapters.toSorted((a, b) => b.length - a.length)[0]
  fitting(await app.call('read_novel', { project_id, chapter: longest.number }))

  // Every tool that reads and can be called with no more than this, so that a new one is covered too.
  const known = { project_id, query, kind: 'character' }
  for (const { name, annotations, inputSchema } of (await client.listTools()).tools) {
    const required = inputSchema.required ?? []
    if (!annotations.readOnlyHint || !required.every((field) => field in known)) continue
    const input = Object.fromEntries(required.map((field) => [field, known[field]]))
    const { content } = await client.callTool({ name, arguments: input })
    expect(estimateTokens(content[0].text), name).toBeLessThanOrEqual(10_000)
  }

  const resources = await allPages((cursor) => client.listResources({ cursor }), 'resources', 'nextCursor')
  const [parts, others] = [true, false].map((isPart) =>
    resources.filter(({ uri }) => uri.includes('/chapter/') === isPart),
  )
  expect(new Set(parts.map(({ uri }) => uri)).size).toBe(chapters.length)
  for (const { uri } of others) fitting(await client.readResource({ uri }))
  let whole = ''
  for (let uri = `scenaloom://project/${project_id}/chapter/${longest.number}`; uri;) {
    const [text, rest] = fitting(await client.readResource({ uri })).contents[0].text.split(
      /\[The chapter goes on at (.+)\]$/,
    )
    whole += text
    uri = rest
  }
  expect([...whole]).toHaveLength(longest.length)
}

test('no default reply passes 10,000 tokens on a novel of many chapters and a long one', async () => {
  const world = testRuntime()
  const chapters = Array.from({ length: 300 }, (_, at) => ({
    title: `第${at + 1}回 甄士隐梦幻识通灵 贾雨村风尘怀闺秀`,
    blocks: Array.from({ length: at === 7 ? 60 : 1 }, () => plainBlock('paragraph', '雨停了。'.repeat(50))),
  }))
  await checkReplies(world, world.addManuscript({ type: 'novel', novel: { chapters } }), 300, '雨')
})

test.skipIf(!corpus).each([
  ['hong-lou-meng.txt', 120, '宝玉'],
  ['war-and-peace.txt', 365, 'Pierre'],
])('nor on %s', { timeout: 60_000 }, async (name, count, query) => {
  const world = testRuntime()
  const { project_id } = await world.call('import_file', { path: join(corpus, 'novels', name) })
  await checkReplies(world, project_id, count, query)
})
