import { describe, expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { Replica, seeded } from '../../editor/testing/replica'
import { dualSide, toggleDual } from './dual-dialogue'
import { setElement } from './elements'
import { dropEmptyBrackets, enter, shiftTab, tab } from './flow'
import { applyRules } from './typing-rules'

const writing = (kind, text) => new Replica(seeded([plainBlock(kind, text)])).at(0)
const kindsAfter = (command, kind, text) => {
  const writer = writing(kind, text)
  return writer.run(command) ? writer.blocks.map((block) => block.kind) : 'menu'
}

test.each([
  // Element, Enter at the end, Tab at the end, Tab when empty, Enter when empty
  ['scene_heading', 'action', 'action', 'action', 'menu'],
  ['action', 'action', 'character', 'character', 'menu'],
  ['character', 'dialogue', 'parenthetical', 'transition', 'action'],
  ['parenthetical', 'dialogue', 'dialogue', 'dialogue', 'dialogue'],
  ['dialogue', 'action', 'parenthetical', 'parenthetical', 'action'],
  ['transition', 'scene_heading', 'scene_heading', 'scene_heading', 'menu'],
  ['shot', 'action', 'action', 'action', 'menu'],
])('Enter and Tab in %s', (kind, onEnter, onTab, onEmptyTab, onEmptyEnter) => {
  expect(kindsAfter(enter('action'), kind, 'INT. A - DAY')).toEqual([kind, onEnter])
  expect(kindsAfter(tab, kind, 'INT. A - DAY')).toEqual([kind, onTab])
  expect(kindsAfter(tab, kind, '')).toEqual([onEmptyTab])
  expect(kindsAfter(enter('action'), kind, '')).toEqual(onEmptyEnter === 'menu' ? 'menu' : [onEmptyEnter])
})

test('Enter after dialogue can start a cue', () => {
  expect(kindsAfter(enter('character'), 'dialogue', 'Yes.')).toEqual(['dialogue', 'character'])
})

test('Enter in the middle keeps the kind, and Tab there breaks a speech for a parenthetical', () => {
  const writer = writing('dialogue', 'Stay. No. Go.').at(0, 10)
  writer.run(enter('action'))
  writer.at(0, 5).run(tab)
  writer.type('beat').run(enter('action'))
  expect([writer.lines, writer.caret]).toEqual([
    ['dialogue: Stay.', 'parenthetical: (beat)', 'dialogue: No. ', 'dialogue: Go.'],
    '|No. ',
  ])
})

test.each(['scene_heading', 'action', 'character', 'dialogue', 'transition'])(
  'Shift+Tab undoes Tab in an empty %s',
  (kind) => {
    const writer = writing(kind, '')
    writer.run(tab)
    writer.run(shiftTab)
    expect(writer.lines).toEqual([`${kind}: `])
  },
)

test.each([
  ['int', 'int. '],
  ['INT. MILL', 'INT. MILL - '],
  ['内景', '内景 '],
  ['内景 茶馆', '内景 茶馆 - '],
  ['S#1.', 'S#1. '],
  ['S#1. 옥상', 'S#1. 옥상 ('],
])('Tab opens the next part of the heading %s', (typed, opened) => {
  const writer = writing('scene_heading', typed)
  writer.run(tab)
  expect(writer.texts).toEqual([opened])
})

test('the typed case and the words survive changes of element', () => {
  const writer = writing('action', 'under His breath')
  for (const kind of ['character', 'parenthetical', 'scene_heading', 'action']) writer.run(setElement(kind))
  expect([writer.lines, writer.caret]).toEqual([['action: under His breath'], 'under His breath|'])
})

describe('typing rules', () => {
  function typed(kind, text) {
    const writer = writing(kind, '')
    for (const letter of text) writer.type(letter).run(applyRules)
    return writer
  }

  test.each(['int. mill', 'EXT. PIER', 'i/e. car', 'S#1. 옥상 (밤)', '内景 茶馆 - 夜', '1-1 日 内 客厅'])(
    '%s is a heading',
    (text) => {
      expect(typed('action', text).lines).toEqual([`scene_heading: ${text}`])
    },
  )

  test.each([
    'Interior light.',
    'Est-ce toi ?',
    '외부 소리가 난다.',
    '外面 下雨了。',
    '3-1 to the home side',
    'She points to:',
  ])('%s stays action', (text) => {
    expect(typed('action', text).lines).toEqual([`action: ${text}`])
  })

  test.each(['(low)', '（低声）'])('%s in dialogue is a parenthetical, with one closing bracket', (text) => {
    expect(typed('dialogue', text).lines).toEqual([`parenthetical: ${text}`])
  })

  test('one undo, or Backspace, takes the parenthetical back', () => {
    const [undone, deleted] = [typed('dialogue', '('), typed('dialogue', '(')]
    undone.history.undo()
    deleted.run(dropEmptyBrackets)
    expect([undone.lines, deleted.lines]).toEqual([['dialogue: ('], ['dialogue: ']])
  })

  test('brackets make a note and boneyard', () => {
    expect(typed('action', 'A[[why]]B/*old*/C').blocks[0].runs).toEqual([
      { text: 'A' },
      { text: 'why', marks: { note: true } },
      { text: 'B' },
      { text: 'old', marks: { boneyard: true } },
      { text: 'C' },
    ])
  })
})

test('dual dialogue pairs a speech with its neighbour, and parts again from either side', () => {
  const writer = new Replica(seeded('UMA\nLeft!\n\nBO\nRight!\n\nNED\nStop.'))
  const sides = () => writer.blocks.map((_, index, blocks) => dualSide(blocks, index)?.[0] ?? '-').join('')
  writer.at(1).run(toggleDual)
  expect(sides()).toBe('llrr--')
  expect(writer.at(5).run(toggleDual)).toBe(false)
  writer.at(0).run(toggleDual)
  writer.at(5).run(toggleDual)
  expect(sides()).toBe('--llrr')
})
