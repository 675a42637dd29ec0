import { runInThisContext } from 'node:vm'
import type { ElectronApplication } from '@playwright/test'

/**
 * The inspector interrupts a busy main process, and holds the result so weakly that it can be collected before it is
 * sent. So code that a test evaluates there first waits for a turn of its own.
 */
export function evaluateBetweenTurns(electron: ElectronApplication): void {
  for (const name of ['evaluate', 'evaluateHandle'] as const) {
    const evaluate = electron[name].bind(electron) as (code: unknown, input: unknown) => never
    electron[name] = (code: unknown, input?: unknown) =>
      evaluate(
        runInThisContext(
          `(...input) => new Promise((turn) => setImmediate(turn)).then(() => (${String(code)})(...input))`,
        ),
        input,
      )
  }
}
