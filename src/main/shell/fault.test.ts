import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { describeFault } from './fault'

function thrownBy(action) {
  try {
    action()
  } catch (error) {
    return error
  }
}

test('the log says what failed and where, and quotes nothing', () => {
  const secret = 'MARA is the killer'
  const faults = [thrownBy(() => JSON.parse(secret)), new Error(`Bad line\n    at ${secret}:1:2`), secret, { secret }]
  for (const fault of faults) expect(describeFault(fault)).not.toContain('MARA')
  expect(describeFault(faults[0])).toMatch(/^SyntaxError\n.*fault\.test\.ts/s)
  expect(describeFault(thrownBy(() => readFileSync(secret)))).toMatch(/^Error ENOENT open\n/)
})
