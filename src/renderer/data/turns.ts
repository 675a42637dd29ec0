import type { Steps } from '@core/document/steps'

/** Keys and frames wait for this long, and for the one step that runs over. */
const TURN_MS = 6

const jobs = new Set<Steps<unknown>>()
let isPosted = false

/** Runs long work between keys and frames, from the next task on. Returns what cancels it. */
export function inTurns(steps: Steps<unknown>): () => void {
  jobs.add(steps)
  post()
  return () => void jobs.delete(steps)
}

function post(): void {
  if (isPosted || jobs.size === 0) return
  isPosted = true
  // All that is waiting goes first. Unlike a timer or a frame, this is not slowed down in a hidden window.
  void scheduler.postTask(takeTurn, { priority: 'background' })
}

/** All jobs share one turn, a step each, so that their number does not lengthen it. */
function takeTurn(): void {
  const end = performance.now() + TURN_MS
  try {
    for (const job of jobs) {
      // To the back of the line.
      jobs.delete(job)
      jobs.add(job)
      if (job.next().done) jobs.delete(job)
      if (performance.now() >= end) break
    }
  } finally {
    isPosted = false
    post()
  }
}
