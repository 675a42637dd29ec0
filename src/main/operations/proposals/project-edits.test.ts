import { expect, test } from 'vitest'
import { setBlocks } from '@core/edits/blocks'
import { testRuntime } from '../../testing/runtime'

test('a rename whose character has gone is refused as changed, and the proposal’s other edits still apply', async () => {
  const world = testRuntime()
  const project_id = world.addScreenplay('INT. MILL - DAY\n\nWREN\nWe are late.')
  const [{ entity_id }] = (await world.call('list_entities', { project_id, kind: 'character' })).entities
  const edits = [
    { op: 'rename_character', entity_id, name: 'Zed' },
    { op: 'set_outline', text: 'The tide turns.' },
  ]
  const { proposal_id } = await world.call('propose_project_edits', { project_id, edits })
  setBlocks(world.partDoc(project_id), [], world.runtime.newId, { from: 1, to: 3 })
  await expect(world.call('apply_proposal', { proposal_id })).rejects.toMatchObject({ code: 'mcp.entityChanged' })
  await world.call('apply_proposal', { proposal_id, edits: [2] })
  expect((await world.call('get_story_structure', { project_id })).outline).toBe('The tide turns.')
})
