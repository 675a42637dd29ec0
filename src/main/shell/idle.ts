const IDLE_MS = 10 * 60_000
const CHECK_MS = 5_000

/** Calls `leave` once nothing has needed the app for ten minutes. Counting checks leaves out the time spent asleep. */
export function leaveWhenIdle(isNeeded: () => boolean, leave: () => void): void {
  let idleMs = 0
  const timer = setInterval(() => {
    idleMs = isNeeded() ? 0 : idleMs + CHECK_MS
    if (idleMs < IDLE_MS) return
    clearInterval(timer)
    leave()
  }, CHECK_MS)
}
