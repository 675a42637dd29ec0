/**
 * Numbers scenes in order, given the numbers that some of them hold. A scene without one takes the next whole number
 * if that fits before the next held one, and else a letter: between 10 and 11 come 10A and 10B; before 1, A1.
 * In the `prefix` style they are A11 and B11.
 */
export function fillSceneNumbers(held: readonly (string | undefined)[], prefix = false): string[] {
  const taken = new Set(held)
  const numbers: string[] = []
  let nextHeld = 0
  for (const [position, own] of held.entries()) {
    while (nextHeld < held.length && (nextHeld < position || held[nextHeld] === undefined)) nextHeld++
    const number = own ?? freeNumber(numbers.at(-1), held[nextHeld], taken, prefix)
    taken.add(number)
    numbers.push(number)
  }
  return numbers
}

function freeNumber(
  before: string | undefined,
  after: string | undefined,
  taken: Set<string | undefined>,
  prefix: boolean,
): string {
  const whole = wholePart(before) + 1
  if (!taken.has(String(whole)) && (after === undefined || whole < wholePart(after))) return String(whole)
  const prefixed =
    (prefix && after !== undefined) || (/^[A-Z]+\d/.test(before ?? '') && wholePart(before) === wholePart(after))
  // Between 10 and 10A no letter fits after 10, so it is A10A.
  if (before === undefined || prefixed || after === `${before}A`) return firstFree((letters) => letters + after, taken)
  const sibling = /^(.*\d[A-Z]*)([A-Y])$/.exec(before)
  const next = sibling && sibling[1]! + String.fromCharCode(sibling[2]!.charCodeAt(0) + 1)
  return next && !taken.has(next) ? next : firstFree((letters) => before + letters, taken)
}

function firstFree(spell: (letters: string) => string, taken: Set<string | undefined>): string {
  for (let count = 0; ; count++) {
    const number = spell('Z'.repeat(Math.floor(count / 26)) + String.fromCharCode(65 + (count % 26)))
    if (!taken.has(number)) return number
  }
}

export function wholePart(number: string | undefined): number {
  return Number(number?.match(/\d+/)?.[0] ?? 0)
}
