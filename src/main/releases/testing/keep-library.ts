import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setUpFal, until, worldWithoutKeys } from '../../generation/testing/studio'

const PILOT = `INT. FERRY OFFICE - NIGHT

Rain on a *tin* roof. [[Too loud?]]

ODILE
(counting coins)
The last boat left without us.

EXT. SLIPWAY - DAWN

A rope trails in the water. 潮水退了。`

const NOVEL = `---
title: Salt Year
---

# The Well

The well turned *salt* in March.

# The Road

Nobody took the road. 길은 비어 있었다.`

const PICTURE = readFileSync('resources/icon-128.png')

/** Makes a library with something of every kind in it, and keeps it in `folder` with a project file and its ids. */
export async function keepLibrary(folder) {
  // This fails on a folder that exists, since a release's is never made again.
  mkdirSync(folder)
  const world = worldWithoutKeys({ chooseSavePath: async () => join(folder, 'series.scenaloom') })
  const { token, caller } = await world.addApp({ scopes: ['projects:read', 'comments:write', 'scripts:write'] }, 'Muse')
  const asApp = (name, input) => world.call(name, input, caller)

  const series = await addSeries(world, asApp)
  const novel = await addNovel(world, asApp)
  await spend(world, series)
  await world.call('set_preferences', { theme: 'dark', language: 'fr', ownWords: ['Odile'] })
  await world.call('export_project', { project_id: series.project_id })

  // Closing folds the write-ahead log into the database's file.
  world.restart(() => {
    for (const name of ['scenaloom.sqlite', 'assets'])
      cpSync(join(world.dataDir, name), join(folder, 'data', name), { recursive: true })
  })
  writeFileSync(join(folder, 'data/preferences.json'), JSON.stringify(world.host.preferences.get()))
  writeFileSync(join(folder, 'ids.json'), JSON.stringify({ token, series, novel }))
}

async function addSeries(world, asApp) {
  const { project_id } = await world.call('new_project', { title: 'Last Boat', type: 'screenplay', series: true })
  const second = await asApp('create_episode', { project_id, title: 'Slack Water', request_id: 'second-episode' })
  const read = (episode_id) => asApp('read_script', { project_id, episode_id })
  const edit = async (edits, episode_id) => {
    const { document_hash } = await read(episode_id)
    const proposal = await asApp('propose_script_edits', { project_id, episode_id, document_hash, edits })
    return asApp('apply_script_edits', { proposal_id: proposal.proposal_id })
  }
  await edit([{ op: 'insert_blocks', position: 'start', fountain: PILOT }])
  await edit(
    [{ op: 'insert_blocks', position: 'start', fountain: 'EXT. BUOY - DAY\n\nNothing moves.' }],
    second.episode_id,
  )
  await edit([{ op: 'add_beat', title: 'Stranded', text: 'They miss the boat.' }])
  const { episode_id: part_id, blocks } = await read()

  const { proposal_id } = await asApp('propose_project_edits', {
    project_id,
    edits: [
      { op: 'add_entity', kind: 'prop', name: 'Rope', fields: { description: 'Frayed.' } },
      { op: 'add_relation', entity_id: 'ODILE', other_entity_id: 'Rope', text: 'cut' },
      { op: 'set_outline', text: 'Two nights on the wrong shore.' },
    ],
  })
  const [prop_id] = (await asApp('apply_project_edits', { proposal_id })).entity_ids
  await world.call('add_picture', { project_id, entity_id: prop_id, bytes: PICTURE })

  const anchor = { node_id: blocks[1].node_id, quote: 'tin roof' }
  const { comment_id } = await asApp('add_comment', { project_id, anchor, text: 'Why tin?', request_id: 'why-tin' })
  await world.call('reply_to_thread', { project_id, comment_id, text: 'For the noise.' })
  const settled = await world.call('start_thread', { project_id, part_id, surface: 'script', text: 'Too short?' })
  await world.call('resolve_comment', settled)

  await world.call('name_version', { project_id, part_id, name: 'First draft' })
  await world.call('lock_script', { project_id, scenes: true, pages: true })
  await world.call('mark_revisions', { project_id, on: true })
  // Versions so far are written out. The last batch's stays a place in the log.
  await world.runtime.tidy()
  const { node_id, node_hash } = blocks[4]
  const { batch_id } = await edit([
    { op: 'insert_blocks', position: 'after', node_id, node_hash, fountain: 'INT. SHED - NIGHT\n\nOars.' },
  ])
  return { project_id, prop_id, batch_id }
}

async function addNovel(world, asApp) {
  const { project_id } = await world.call('import_file', { path: 'novel.md', bytes: Buffer.from(NOVEL) })
  const { rev } = await asApp('read_novel', { project_id, chapter: 1 })
  const edits = [{ op: 'replace', find: 'March', replace: 'April' }]
  const { proposal_id } = await asApp('propose_novel_edits', { project_id, chapter: 1, base_rev: rev, edits })
  const { batch_id } = await asApp('apply_novel_edits', { proposal_id })
  return { project_id, batch_id }
}

/** One picture that arrives, and one that the provider turns down. */
async function spend(world, { project_id, prop_id }) {
  const fal = await setUpFal(world, 100)
  for (const request_id of ['charged', 'refunded']) {
    if (request_id === 'refunded') fal.inject('submit', 401)
    const { quote_id } = await world.call('quote_generation', { project_id, kind: 'prop_image', entity_id: prop_id })
    const { generation_id } = await world.call('start_generation', { quote_id, request_id, confirm: true })
    await until(world, generation_id)
  }
}
