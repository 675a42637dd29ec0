// A WeakMap would do, but V8 goes through its entries while everything else stands still: for a long script, 200 ms in
// each full collection. So results are kept in a private field, which no copy, comparison or JSON of the key shows.

class Itself {
  constructor(key: object) {
    return key
  }
}

class WithResults extends Itself {
  readonly #results: unknown[] = []

  static of(key: object): unknown[] {
    return #results in key ? key.#results : new WithResults(key).#results
  }
}

let caches = 0

/**
 * Remembers a result for as long as its argument lives. For blocks and block lists, which never change in place.
 * Call it at the top of a module: each cache takes a place in every key for good.
 */
export function cachedBy<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const place = caches++
  return (key) => {
    const results = WithResults.of(key)
    return (place in results ? results[place] : (results[place] = compute(key))) as Value
  }
}
