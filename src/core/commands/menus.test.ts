import { expect, test } from 'vitest'
import { commandsIn, MENUS } from './menus'
import { COMMANDS } from './table'

test('every command stands in the menus once', () => {
  const listed = MENUS.flatMap((menu) => commandsIn(menu).map(({ id }) => id))
  expect(listed.toSorted()).toEqual(Object.keys(COMMANDS).toSorted())
})
