import { expect, test } from 'vitest'
import { judgeComment } from './comment-events'

const add = { type: 'add', surface: 'script', text: 'Cut this?', mentions: [] }
const reply = { type: 'reply', threadId: 't', text: 'No.', mentions: [] }
const edit = { type: 'edit', commentId: 't', text: 'Keep this?', mentions: [] }
const resolve = { type: 'resolve', threadId: 't', resolved: true }
const by = (id, action = add) => ({ author: { id, name: id }, action })

test.each([
  ['viewer', add, undefined, 'forbidden'],
  ['viewer', resolve, by('me'), 'forbidden'],
  ['commenter', add, undefined, 'allowed'],
  ['commenter', reply, by('other'), 'allowed'],
  ['commenter', resolve, by('me'), 'allowed'],
  ['commenter', resolve, by('other'), 'forbidden'],
  ['editor', resolve, by('other'), 'allowed'],
  ['commenter', edit, by('me', reply), 'allowed'],
  ['owner', edit, by('other'), 'forbidden'],
  ['owner', edit, by(null), 'allowed'],
  ['owner', reply, undefined, 'notFound'],
  ['owner', reply, by('me', reply), 'notFound'],
  ['owner', edit, by('me', resolve), 'notFound'],
])('%s: %j on %j is %s', (role, action, target, verdict) => {
  expect(judgeComment(action, { id: 'me', role }, target)).toBe(verdict)
})
