import { expect, test } from 'vitest'
import { testRuntime } from '../../testing/runtime'

const titles = async (world) => (await world.call('list_library')).projects.map(({ title }) => title)

test('the sample comes with the first window, once, and stays deleted', async () => {
  const world = testRuntime()
  expect(await titles(world)).toEqual([])
  await Promise.all([world.call('welcome'), world.call('welcome')])
  expect(await titles(world)).toEqual(['Ninety Days'])

  const [{ project_id }] = (await world.call('list_library')).projects
  const { scenes } = await world.call('list_scenes', { project_id })
  expect(scenes).toHaveLength(5)
  expect(scenes[0].characters).toEqual(['OTTO', 'MARIT'])
  expect(scenes.filter(({ summary }) => !summary)).toEqual([])
  world.restart()
  expect((await world.call('list_comments', { project_id })).comments).toMatchObject([
    { anchor: { quote: "It's a careless line." } },
  ])

  await world.call('trash_project', { project_id })
  await world.call('delete_project', { project_id })
  world.restart()
  await world.call('welcome')
  expect(await titles(world)).toEqual([])
})

test('a library that already holds work gets no sample', async () => {
  const world = testRuntime()
  world.addScreenplay('INT. ROOM - DAY', { title: 'Mine' })
  await world.call('welcome')
  expect(await titles(world)).toEqual(['Mine'])
})
