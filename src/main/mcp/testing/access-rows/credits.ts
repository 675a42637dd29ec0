import { quoted, setUpFal, until } from '../../../generation/testing/studio'
import { listing, SECRET, unbound } from '../access-table'

async function frame({ world, script }) {
  await setUpFal(world)
  return { project_id: script, kind: 'storyboard_frame', prompt: `Rain on ${SECRET}` }
}

const start = async (given) => quoted(given.app, await frame(given))

async function generation(given) {
  const { generation_id } = await given.app.call('start_generation', await start(given))
  await until(given.world, generation_id)
  return { generation_id }
}

export default {
  get_credits: unbound(() => ({})),
  quote_generation: frame,
  start_generation: start,
  cancel_generation: generation,
  get_generation: generation,
  list_generations: listing(async (given) => (await generation(given), {})),
}
