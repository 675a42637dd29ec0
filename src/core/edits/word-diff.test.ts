import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { words } from './word-diff'

test('words are found just as the segmenter finds them', async () => {
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })
  const piece = fc.constantFrom(
    'rain',
    'Été',
    'a',
    ' ',
    ' ',
    ' ',
    ...".,:!?’'-_3×\n\u00a0",
    'e\u0301',
    '北京',
    '바다',
    '🙂',
  )
  const check = fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
    const text = pieces.join('')
    const expected = Array.from(segmenter.segment(text), ({ segment, index }) => ({ text: segment, index }))
    expect(words(text)).toEqual(expected.filter((word) => word.text.trim()))
  })
  await fc.assert(check, { seed: 1, numRuns: 1000 })
})
