import { expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { streakOf } from '@core/prose/writing-days'
import { testRuntime } from '../../testing/runtime'

const noted = { kind: 'paragraph', runs: [{ text: '바다가 보인다.' }, { text: 'not this', marks: { note: true } }] }
const novel = {
  chapters: [
    { title: '', blocks: [plainBlock('paragraph', '她推开了窗。')] },
    { title: '', blocks: [noted] },
  ],
}

test('chapters are counted without their notes, and again after an edit', async () => {
  const world = testRuntime()
  const project_id = world.addManuscript({ type: 'novel', novel })
  const counts = async () => Object.values(await world.call('count_chapters', { project_id }))
  expect(await counts()).toEqual([
    { words: 5, characters: 6 },
    { words: 2, characters: 8 },
  ])
  const { caller } = await world.addApp()
  const edits = [{ op: 'append', text: '雨。' }]
  const { proposal_id } = await world.call(
    'propose_novel_edits',
    { project_id, chapter: 1, base_rev: 'old', edits },
    caller,
  )
  await world.call('apply_novel_edits', { proposal_id }, caller)
  expect((await counts())[0]).toEqual({ words: 6, characters: 8 })
})

test('each day’s words add up, outlive a restart and make a streak', async () => {
  const world = testRuntime()
  const project_id = world.addManuscript({ type: 'novel', novel })
  for (const [day, words] of [
    ['2026-02-27', 99],
    ['2026-02-28', 100],
    ['2026-03-01', 130],
    ['2026-03-01', -20],
  ])
    await world.call('add_written_words', { project_id, day, words })
  world.restart()
  const days = await world.call('list_writing_days', { project_id })
  expect(days).toEqual({ '2026-02-27': 99, '2026-02-28': 100, '2026-03-01': 110 })
  expect([1, 2, 3].map((date) => streakOf(days, 100, new Date(2026, 2, date)))).toEqual([2, 2, 0])
})
