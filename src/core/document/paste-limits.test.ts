import { expect, test } from 'vitest'
import { checkPastedBlocks, checkPastedDepth, checkPastedHtml, checkPastedText } from './paste-limits'

test.each([
  ['20 MB', (past) => checkPastedText('é'.repeat(10 * 2 ** 20) + 'a'.repeat(past))],
  ['1,000,000 lines', (past) => checkPastedText('\r\n'.repeat(1_000_000 + past))],
  ['2,000,000 formatting marks', (past) => checkPastedText('*a'.repeat(2_000_000 + past))],
  ['64 MB', (past) => checkPastedHtml(' '.repeat(64 * 2 ** 20 + past))],
  ['2,000,000 formatting marks', (past) => checkPastedHtml('<i></i>'.repeat(2_000_000 + past))],
  ['200 levels', (past) => checkPastedDepth(200 + past)],
  ['100,000 paragraphs', (past) => checkPastedBlocks(100_000 + past)],
])('a paste may have %s, and no more', (limit, check) => {
  expect(() => check(1)).toThrow(limit)
  expect(() => check(0)).not.toThrow()
})
