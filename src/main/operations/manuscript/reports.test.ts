import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeScriptMeta } from '@core/document/stored-meta'
import { estimateTokens } from '@core/protocol/paging'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

const SCRIPT = `INT. MILL - NIGHT

${'Flour drifts.\n\n'.repeat(30)}ODA (V.O.)
(softly)
Bring the ladder. [[not counted]]

@阿岚
船还没来。

INT. MILL - CONTINUOUS

ODA
Now.

EXT. =SUM(A1) - DAY #15-16#

Water.
`

test('get_script_report measures the script as it is now', async () => {
  const world = testRuntime()
  const project_id = world.addScreenplay(SCRIPT)
  const client = await mcpClient(world, { scopes: ['projects:read'] })
  expect(await client.call('get_script_report', { project_id })).toMatchObject({
    pages: 2,
    running_time_minutes: 1,
    pages_locked: false,
    scenes: [
      { number: '1', page: '1', eighths: 10 },
      { number: '2', page: '2', eighths: 1 },
      { number: '15-16', page: '2', eighths: 1 },
    ],
    characters: [
      { name: 'ODA', lines: 2, words: 4, scenes: 2 },
      { name: '阿岚', lines: 1, words: 4, scenes: 1 },
    ],
    page_starts: [
      { label: '1', block: 0, offset: 0 },
      { label: '2', block: 27, offset: 0 },
    ],
  })

  const production = {
    scenesLocked: true,
    revisions: [{ id: 'b', name: 'Blue', color: '#ccddff' }],
    activeRevision: 'b',
  }
  writeScriptMeta(world.partDoc(project_id), { settings: { paper: 'a4' }, production })
  expect(await client.call('get_script_report', { project_id })).toMatchObject({
    scenes_locked: true,
    revisions: [{ name: 'Blue', issued: false, active: true }],
    page_starts: [{ block: 0 }, { block: 29 }],
  })
})

test('a long report comes in replies of under 8,000 tokens that leave nothing out', async () => {
  const world = testRuntime()
  const scene = (at) => `.内景 很长很长的茶馆名字${at} - 夜\n\n@角色${at % 300}\n${'船还没来。'.repeat(30)}\n\n`
  const project_id = world.addScreenplay(Array.from({ length: 500 }, (_, at) => scene(at)).join(''))
  const replies = []
  do replies.push(await world.call('get_script_report', { project_id, cursor: replies.at(-1)?.next_cursor }))
  while (replies.at(-1).next_cursor)
  for (const reply of replies) expect(estimateTokens(JSON.stringify(reply))).toBeLessThan(8000)
  const lengths = ['scenes', 'characters', 'page_starts'].map((list) => replies.flatMap((reply) => reply[list]).length)
  expect(lengths).toEqual([500, 300, replies[0].pages])
})

test('a report is saved as CSV whose text stays text', async () => {
  const world = testRuntime({ chooseSavePath: async ({ name }) => join(world.dataDir, name) })
  const project_id = world.addScreenplay(SCRIPT)
  const rows = async (table) =>
    readFileSync((await world.call('export_report', { project_id, table })).path, 'utf8').split('\r\n')
  expect((await rows('scenes'))[3]).toBe(`"'15-16","EXT. =SUM(A1) - DAY","'=SUM(A1)","DAY","2",1,`)
  expect((await rows('locations')).slice(1)).toEqual(['"MILL",2,0,11,0', `"'=SUM(A1)",1,1,0,0`, ''])
  expect((await rows('presence')).slice(0, 3)).toEqual([
    '\ufeff"Scene","Heading","ODA","阿岚"',
    '"1","INT. MILL - NIGHT",1,1',
    '"2","INT. MILL - CONTINUOUS",1,',
  ])
  expect((await rows('characters'))[1]).toBe('"ODA",2,4,2')
})
