import { expect, onTestFinished, test } from 'vitest'
import { moveScene } from '@core/edits/blocks'
import { until } from '../../server/testing/client'
import { testServer } from '../../server/testing/server'
import { append, SCRIPT, writerAt } from '../sync/testing/writers'
import { openWindow } from '../testing/window'

test('words typed offline in a scene that a co-writer moved are offered after restarts, with no window open', async () => {
  const server = await testServer()
  onTestFinished(() => server.dispose())
  const [ana, ben] = await Promise.all([writerAt(server, 'Ana'), writerAt(server, 'Ben')])
  const project_id = ana.addScreenplay(SCRIPT)
  await ana.call('share_project', { project_id })
  await ana.add(ben, project_id, 'editor')
  await ben.synced(project_id)
  const offers = async (writer) => (await writer.call('list_recovered_text', { project_id })).offers

  await ben.goOffline()
  const window = openWindow(ben.runtime, ben.partKey(project_id))
  append(window.doc, 1, ' One dives.')
  await until(() => window.saved === 1)
  window.close()
  ben.restart()
  moveScene(ana.partDoc(project_id), ana.blocks(project_id)[0].id, null)
  await ana.synced(project_id)
  await ben.goOnline()
  await until(async () => (await offers(ben)).length > 0)
  ben.restart()

  const [{ id, pieces }, ...others] = await offers(ben)
  expect([pieces, others, await offers(ana)]).toEqual([
    [{ before: 'Gulls wheel.', text: ' One dives.', after: '' }],
    [],
    [],
  ])
  await ben.call('dismiss_recovered_text', { project_id, id, dismissed: true })
  expect(await offers(ben)).toEqual([])
  await ben.call('dismiss_recovered_text', { project_id, id, dismissed: false })
  await ben.call('put_back_recovered_text', { project_id, id })
  await expect(ben.call('put_back_recovered_text', { project_id, id })).rejects.toThrow('no longer on offer')
  await until(() => ana.lines(project_id)[3] === 'Gulls wheel. One dives.')
})
