import { expect, test } from 'vitest'
import { mentionsIn } from './mentions'

const PEOPLE = ['Ana Ruiz', 'Ana Lee', 'Ben Okafor', 'Éloïse', '小明', '도윤'].map((name, at) => ({
  id: name,
  name,
  email: `writer${at}@example.com`,
}))

test.each([
  ['@Ana Ruiz and @ben, look', ['Ana Ruiz', 'Ben Okafor']],
  ['@Ben Okafor’s scene', ['Ben Okafor']],
  ['(@ÉLOÏSE)', ['Éloïse']],
  ['请@小明看一下', ['小明']],
  ['@도윤님 확인해 주세요', ['도윤']],
  ['@writer1@example.com?', ['Ana Lee']],
  ['@Ana, which of you?', []],
  ['@Benjamin', []],
  ['write to mara@ben.example', []],
  ['Ben Okafor', []],
])('%s', (text, ids) => {
  expect(mentionsIn(text, PEOPLE).map(({ id }) => id)).toEqual(ids)
})
