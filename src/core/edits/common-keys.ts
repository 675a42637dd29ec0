import { diffArrays } from 'diff'

/** Two lists that differ by more than this have too little in common to be worth the search. */
const MAX_DIFFERENCES = 2000

/** The longest run of keys, not necessarily adjacent, that both lists hold in the same order: their places in each. */
export function commonKeys<Key>(left: Key[], right: Key[]): (readonly [number, number])[] {
  const shared = (keys: Key[], others: Set<Key>) => [...keys.keys()].filter((at) => others.has(keys[at]!))
  const [lefts, rights] = [shared(left, new Set(right)), shared(right, new Set(left))]
  if (lefts.length === 0) return []
  const parts = diffArrays(lefts, rights, {
    comparator: (a, b) => left[a] === right[b],
    maxEditLength: MAX_DIFFERENCES,
  })
  const pairs: (readonly [number, number])[] = []
  let [a, b] = [0, 0]
  for (const { count, added, removed } of parts ?? []) {
    if (added) b += count
    else if (removed) a += count
    else for (let step = 0; step < count; step++) pairs.push([lefts[a++]!, rights[b++]!])
  }
  return pairs
}
