import { expect, test } from 'vitest'
import { elementMetrics } from './metrics'
import { wrapText } from './wrap'

function wrap(text, kind = 'dialogue') {
  const starts = wrapText(text, elementMetrics({ kind }))
  return starts.map((start, line) => text.slice(start, starts[line + 1]))
}

test.each([
  ['action', 61, 61],
  ['character', 38, 38],
  ['parenthetical', 26, 25],
  ['dialogue', 35, 35],
  ['transition', 16, 16],
])('%s holds Final Draft’s number of characters', (kind, first, later) => {
  expect(
    wrap('x'.repeat(200), kind)
      .slice(0, 2)
      .map((line) => line.length),
  ).toEqual([first, later])
})

test('spaces and a closing hyphen overhang', () => {
  const full = 'x'.repeat(35)
  expect(wrap(`${full}   y`)).toEqual([`${full}   `, 'y'])
  expect(wrap(`a ${full.slice(2)}-y`)).toEqual([`a ${full.slice(2)}-`, 'y'])
})

test('typed line breaks hold, and no-break spaces do not break', () => {
  expect(wrap('a\n\nb\n')).toEqual(['a\n', '\n', 'b\n', ''])
  expect(wrap(`${'x'.repeat(30)} dors\u202f?`)).toEqual([`${'x'.repeat(30)} `, 'dors\u202f?'])
})

test('wide characters break anywhere but before closing or after opening punctuation', () => {
  expect(wrap('船'.repeat(24))).toEqual(['船'.repeat(23), '船'])
  expect(wrap(`${'船'.repeat(23)}。`)).toEqual(['船'.repeat(22), '船。'])
  expect(wrap(`${'船'.repeat(22)}（来）`)).toEqual(['船'.repeat(22), '（来）'])
  expect(wrap('배'.repeat(26))).toEqual(['배'.repeat(25), '배'])
})

test.each(['e\u0301', '👩‍👩‍👧', '🇫🇷', '👍🏽', 'कि', '배'.normalize('NFD')])('%s is never split', (grapheme) => {
  for (const line of wrap(grapheme.repeat(90))) expect(line.replaceAll(grapheme, '')).toBe('')
})

test('capitals are measured as they print', () => {
  expect(wrap('ß'.repeat(20), 'character')).toEqual(['ß'.repeat(19), 'ß'])
})
