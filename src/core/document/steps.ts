/** Long work that can be paused wherever it yields. Whoever runs it decides how long each turn is. */
export type Steps<Result = void> = Generator<void, Result, void>

/** About a millisecond or two of work on blocks. */
const ITEMS_IN_A_STEP = 100

/** Runs all the steps at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

/** `items.map(visit)`, a few items in each step. */
export function* mapInSteps<Item, Result>(
  items: readonly Item[],
  visit: (item: Item, index: number) => Result,
): Steps<Result[]> {
  const results: Result[] = []
  for (const item of items) if (results.push(visit(item, results.length)) % ITEMS_IN_A_STEP === 0) yield
  return results
}
