import { expect, test } from 'vitest'
import { countWords } from './word-count'

test.each([
  ['她推开了窗。', 5],
  ['It’s a well-known 1,000 -- no--more.', 6],
  ['바다가 보인다.', 2],
  ['打开TV了', 4],
  [' — … ', 0],
])('%s has %i words', (text, count) => expect(countWords(text)).toBe(count))
