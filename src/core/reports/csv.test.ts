import { expect, test } from 'vitest'
import { writeCsv } from './csv'

const cell = (value) => writeCsv([[value]]).slice(1, -2)

test.each(['=1+1', '+A1', '-A1', '@SUM(A1)', ' =A1', '\tx', '＝A1', '15-16', '3/8', '007', '1E5', '10:30'])(
  '%j is kept from being run or converted',
  (text) => expect(cell(text)).toBe(`"'${text}"`),
)

test.each(['12', '12A', '10E', 'ODA', '阿岚', 'a, b', 'a\nb'])('%j is only quoted', (text) =>
  expect(cell(text)).toBe(`"${text}"`),
)

test('quotes are doubled, and a formula after a semicolon is text too', () => {
  expect(cell('say "no";=A1')).toBe(`"say ""no"";'=A1"`)
})
