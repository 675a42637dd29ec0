import { onTestFinished } from 'vitest'
import { printedText } from '@core/document/runs'
import { blockElements, blockTexts } from '@core/document/stored-blocks'
import { plugCable } from '../../../server/testing/cable'
import { PASSWORD, until } from '../../../server/testing/client'
import { runOperatorCommand } from '../../../server/operator'
import { testRuntime } from '../../testing/runtime'

export const SCRIPT = 'INT. PIER - DAY\n\nGulls wheel.\n\nMARA\nHe is late.\n\nEXT. SEA - NIGHT\n\nA bell rings.\n'
let accounts = 0

/** A writer with a computer of their own and a new account on the server, reached through a cable of their own. */
export async function writerAt(server, name) {
  const cable = await plugCable(server.url)
  onTestFinished(() => cable.close())
  const world = testRuntime()
  const email = `${name.toLowerCase()}${++accounts}@example.com`
  const code = await runOperatorCommand(['invite'], server.config, server.log)
  await world.call('sign_up', { server: cable.url, name, email, password: PASSWORD, code })
  const status = async (id) => (await world.call('get_sync_status', { project_id: id })).state
  return Object.assign(world, {
    cable,
    email,
    id: world.runtime.sharing.account.user.id,
    status,
    synced: (id) => until(async () => (await status(id)) === 'synced', `${name} to be synced`),
    async goOffline() {
      cable.pull()
      await until(() => world.runtime.sharing.connectionState !== 'online')
    },
    async goOnline() {
      cable.restore()
      await world.runtime.sharing.refresh(null)
    },
    lines: (id, part) => world.blocks(id, part).map(printedText),
    async add(other, project_id, role) {
      const { link } = await world.call('invite', { project_id, role })
      await world.synced(project_id)
      await other.call('join_project', { link: link.split('#')[1] })
    },
  })
}

export function append(doc, position, words) {
  const [text] = blockTexts(blockElements(doc)[position])
  text.insert(text.length, words)
}

/** Ana and Ben, in a script that she has shared with him. */
export async function sharedScript(server, { script = SCRIPT, info = {}, role = 'editor' } = {}) {
  const [ana, ben] = await Promise.all([writerAt(server, 'Ana'), writerAt(server, 'Ben')])
  const project_id = ana.addScreenplay(script, info)
  await ana.call('share_project', { project_id })
  await ana.add(ben, project_id, role)
  return { ana, ben, project_id }
}
