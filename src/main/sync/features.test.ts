import { afterAll, beforeAll, expect, test } from 'vitest'
import { blockElements, blockTexts } from '@core/document/stored-blocks'
import { until } from '../../server/testing/client'
import { testServer } from '../../server/testing/server'
import { sharedScript, append, SCRIPT, writerAt } from './testing/writers'

let server
beforeAll(async () => (server = await testServer()))
afterAll(() => server.dispose())

const pair = () => sharedScript(server, { script: SCRIPT.replace('Gulls wheel.', 'Gulls wheel over Mara.') })

test('a rename goes through while a co-writer types around the name, but not past a use that was never shown', async () => {
  const { ana, ben, project_id } = await pair()
  const [{ entity_id }] = (await ana.call('list_entities', { project_id, kind: 'character' })).entities
  async function renameAfter(words) {
    const keys = (await ana.call('find_name', { project_id, entity_id })).hits.map(({ key }) => key)
    blockTexts(blockElements(ben.partDoc(project_id))[1])[0].insert(0, words)
    await until(() => ana.lines(project_id)[1].startsWith(words))
    return ana.call('rename_everywhere', { project_id, entity_id, name: 'Oda', keys })
  }
  await expect(renameAfter('Mara waits. ')).rejects.toThrow('A line has changed')
  await renameAfter('Dawn. ')
  await until(() => ben.lines(project_id)[1] === 'Dawn. Oda waits. Gulls wheel over Oda.')
})

test('a backup comes back as a copy apart from the shared project, and shared anew it keeps who wrote each comment', async () => {
  const { ana, ben, project_id } = await pair()
  const authors = async (id) =>
    (await ben.call('list_comments', { project_id: id })).comments.map(({ author }) => author)
  await ana.call('add_comment', { project_id, text: 'Hers.', request_id: 'a' })
  await until(async () => (await authors(project_id)).length === 1)
  await ben.call('add_comment', { project_id, text: 'His.', request_id: 'b' })
  await ben.call('back_up_now')
  append(ana.partDoc(project_id), 1, ' Later.')
  const [{ backup_id }] = (await ben.call('list_backups')).backups
  const [copy] = (await ben.call('restore_backup', { backup_id, project_ids: [project_id] })).project_ids
  await until(() => ben.lines(project_id)[1].endsWith('Later.'))
  expect([await ben.status(copy), ben.lines(copy)[1]]).toEqual(['local', 'Gulls wheel over Mara.'])

  await ben.call('share_project', { project_id: copy })
  await expect.poll(() => authors(copy), { timeout: 20_000 }).toEqual(['Ana (Ben)', 'Ben'])
})

test('shared anew, a project brings a former member’s thread, with its replies, to a new one', async () => {
  const [{ ana, ben, project_id }, cy] = await Promise.all([pair(), writerAt(server, 'Cy')])
  const comments = async (writer) => (await writer.call('list_comments', { project_id })).comments
  const { comment_id } = await ben.call('add_comment', { project_id, text: 'Why?', request_id: 'b' })
  await until(async () => (await comments(ana)).length === 1)
  await ana.call('add_comment', { project_id, reply_to: comment_id, text: 'Because.', request_id: 'a' })
  await ana.call('unshare_project', { project_id })
  await ana.call('share_project', { project_id })
  await ana.add(cy, project_id, 'viewer')
  await cy.synced(project_id)
  expect(await comments(cy)).toMatchObject([{ author: 'Ben (Ana)', text: 'Why?', replies: [{ author: 'Ana' }] }])
})

test('a deleted comment leaves its replies, goes with the last of them, and can come back', async () => {
  const { ana, ben, project_id } = await sharedScript(server, { role: 'commenter' })
  const remove = (writer, comment_id, deleted = true) =>
    writer.call('delete_comment', { project_id, comment_id, deleted })
  async function expectTexts(...texts) {
    const read = async (writer) =>
      (await writer.call('list_comments', { project_id })).comments.flatMap((one) =>
        [one, ...one.replies].map(({ text }) => text),
      )
    await expect.poll(() => Promise.all([ana, ben].map(read)), { timeout: 20_000 }).toEqual([texts, texts])
  }
  const { comment_id: first } = await ben.call('add_comment', { project_id, text: 'Why', request_id: 'b' })
  await ben.call('edit_comment', { project_id, comment_id: first, text: 'Why?' })
  await expectTexts('Why?')
  await expect(remove(ana, first)).rejects.toThrow('someone else’s')

  await ana.goOffline()
  const reply = await ana.call('add_comment', { project_id, reply_to: first, text: 'Because.', request_id: 'a' })
  await remove(ben, first)
  expect((await ben.call('get_project', { project_id })).counts.open_comments).toBe(0)
  await ana.goOnline()
  await expectTexts('[deleted]', 'Because.')
  await remove(ana, reply.comment_id)
  await expectTexts()
  await remove(ben, first, false)
  await expectTexts('Why?')
})
