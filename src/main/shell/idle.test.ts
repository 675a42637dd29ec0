import { expect, onTestFinished, test, vi } from 'vitest'
import { leaveWhenIdle } from './idle'

test('the app leaves ten minutes after it was last needed, and not before', () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const minutes = (count) => vi.advanceTimersByTime(count * 60_000)
  const leave = vi.fn()
  let needed = false
  leaveWhenIdle(() => needed, leave)

  minutes(9)
  needed = true
  minutes(60)
  needed = false
  minutes(9.9)
  expect(leave).not.toHaveBeenCalled()
  minutes(0.1)
  expect(leave).toHaveBeenCalledOnce()
})
