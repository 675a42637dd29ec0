import { expect, test } from 'vitest'
import { findByKeys, keyCaps } from './keys'
import { COMMAND_LIST } from './table'

const candidates = [
  'CmdOrCtrl+Z',
  'CmdOrCtrl+Shift+Z',
  'CmdOrCtrl+W',
  'CmdOrCtrl+M',
  'CmdOrCtrl+,',
  'CmdOrCtrl+1',
  'CmdOrCtrl+Shift+\\',
  'CmdOrCtrl+Alt+F',
  'CmdOrCtrl+-',
  'CmdOrCtrl+/',
  'Alt+Up',
  'F6',
].map((keys) => ({ keys }))
const press = (key, code, held) => ({
  key,
  code,
  ...Object.fromEntries(['ctrl', 'meta', 'alt', 'shift'].map((name) => [`${name}Key`, held.includes(name)])),
})

test.each([
  ['a US keyboard', 'z', 'KeyZ', 'ctrl', 'CmdOrCtrl+Z'],
  ['Shift', 'Z', 'KeyZ', 'ctrl shift', 'CmdOrCtrl+Shift+Z'],
  ['Caps Lock', 'Z', 'KeyZ', 'ctrl', 'CmdOrCtrl+Z'],
  ['a shifted sign', '|', 'Backslash', 'ctrl shift', 'CmdOrCtrl+Shift+\\'],
  ['a French letter', 'z', 'KeyW', 'ctrl', 'CmdOrCtrl+Z'],
  ['a French comma', ',', 'KeyM', 'ctrl', 'CmdOrCtrl+,'],
  ['a French digit', '&', 'Digit1', 'ctrl', 'CmdOrCtrl+1'],
  ['a Spanish minus', '-', 'Slash', 'ctrl', 'CmdOrCtrl+-'],
  ['a Korean letter', 'ㅋ', 'KeyZ', 'ctrl', 'CmdOrCtrl+Z'],
  ['an arrow', 'ArrowUp', 'ArrowUp', 'alt', 'Alt+Up'],
  ['a function key', 'F6', 'F6', '', 'F6'],
  ['a plain letter', 'z', 'KeyZ', '', undefined],
  ['one modifier too many', 'z', 'KeyZ', 'ctrl alt', undefined],
  ['the Windows key', 'z', 'KeyZ', 'meta', undefined],
])('shortcuts with %s', (_, key, code, held, keys) => {
  expect(findByKeys(candidates, press(key, code, held), false)?.keys).toBe(keys)
})

test('a Mac uses Command, leaves Control to the text system, and sees through Option', () => {
  expect(findByKeys(candidates, press('z', 'KeyZ', 'meta'), true).keys).toBe('CmdOrCtrl+Z')
  expect(findByKeys(candidates, press('z', 'KeyZ', 'ctrl'), true)).toBeUndefined()
  expect(findByKeys(candidates, press('ƒ', 'KeyF', 'meta alt'), true).keys).toBe('CmdOrCtrl+Alt+F')
})

test('key caps follow the system', () => {
  expect(keyCaps('CmdOrCtrl+Shift+Z', true, 'fr')).toEqual(['⌘', '⇧', 'Z'])
  expect(keyCaps('CmdOrCtrl+Shift+Z', false, 'en')).toEqual(['Ctrl', 'Shift', 'Z'])
  expect(keyCaps('CmdOrCtrl+Shift+Enter', false, 'fr')).toEqual(['Ctrl', 'Maj', 'Entrée'])
})

test('no two commands have the same keys, and none takes those of the clipboard or the window', () => {
  const system = ['A', 'C', 'V', 'X', 'Q', 'W'].map((letter) => `CmdOrCtrl+${letter}`)
  const all = [...system, ...COMMAND_LIST.flatMap(({ keys }) => keys ?? [])].map((keys) =>
    keys.split('+').toSorted().join('+'),
  )
  expect(all.filter((keys, index) => all.indexOf(keys) !== index)).toEqual([])
})
