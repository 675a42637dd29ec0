import { expect, test } from 'vitest'
import { testRuntime } from '../../testing/runtime'

test('a new episode learns the names and places of the others', async () => {
  const world = testRuntime()
  const project_id = world.addScreenplay('INT. MILL - DAY\n\nWREN\nOne.\n\nWREN\nTwo.', { series: true })
  const { episode_id } = await world.call('create_episode', { project_id, request_id: 'second' })
  const { character, location } = await world.call('get_series_vocabulary', {
    project_id,
    except_episode_id: episode_id,
  })
  expect([...character, ...location]).toEqual([
    ['WREN', 2],
    ['MILL', 1],
  ])
})
