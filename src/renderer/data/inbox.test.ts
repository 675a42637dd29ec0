import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Inbox } from './inbox'

let tasks

beforeEach(() => {
  tasks = []
  vi.stubGlobal('scheduler', { postTask: (task) => tasks.push(task) })
  // Each update takes a whole turn.
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100))
})

afterEach(() => {
  runTasks()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
})

function runTasks() {
  while (tasks.length > 0) tasks.shift()()
}

function inboxOf(...updates) {
  const taken = []
  const inbox = new Inbox((update) => {
    if (update === 'bad') throw new Error(update)
    taken.push(update)
  })
  for (const update of updates) inbox.add(update)
  return { inbox, taken }
}

test('a lone update is taken in at once, and a burst one turn after another', () => {
  const { inbox, taken } = inboxOf(1, 2, 3)
  expect(taken).toEqual([1])
  tasks.shift()()
  expect(taken).toEqual([1, 2])
  runTasks()
  inbox.add(4)
  expect(taken).toEqual([1, 2, 3, 4])
})

test('a composition stops a burst, which then goes on in order', () => {
  const { inbox, taken } = inboxOf(1, 2)
  inbox.hold()
  inbox.add(3)
  runTasks()
  expect(taken).toEqual([1])
  inbox.release()
  runTasks()
  expect(taken).toEqual([1, 2, 3])
})

test('emptying takes in all that waits, once', () => {
  const { inbox, taken } = inboxOf(1, 2, 3)
  inbox.hold()
  inbox.empty()
  expect(taken).toEqual([1, 2, 3])
  inbox.release()
  runTasks()
  expect(taken).toEqual([1, 2, 3])
})

test('an update that fails is reported, and the rest follow', () => {
  vi.stubGlobal('reportError', vi.fn())
  const { taken } = inboxOf(1, 'bad', 3)
  runTasks()
  expect(taken).toEqual([1, 3])
  expect(reportError).toHaveBeenCalledOnce()
})
