import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { plainBlock } from './block'
import { blockHash, hashContent } from './hash'

// Stored proposals and undo records hold these.
test('a line’s hash is the last eight digits of its content’s, in base 36', async () => {
  const property = fc.property(fc.string(), (text) => {
    const block = plainBlock('action', text)
    expect(blockHash(block)).toBe((hashContent(block) % 36 ** 8).toString(36))
  })
  await fc.assert(property, { seed: 2, numRuns: 500 })
})
