/** How many items two lists have in common at their start and, of the rest, at their end. */
export function sharedEnds<Item>(
  before: ArrayLike<Item>,
  after: ArrayLike<Item>,
  areAlike: (old: Item, fresh: Item) => boolean = Object.is,
): [head: number, tail: number] {
  const shortest = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shortest && areAlike(before[head]!, after[head]!)) head++
  while (head + tail < shortest && areAlike(before[before.length - 1 - tail]!, after[after.length - 1 - tail]!)) tail++
  return [head, tail]
}
