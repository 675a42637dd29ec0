import { chainCommands } from 'prosemirror-commands'
import { expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { deleteBackward } from '../../editor/commands'
import { Replica, seeded } from '../../editor/testing/replica'
import { bareBreaks, dropStyle, enter, insertSceneBreak, toggleStyle } from './flow'
import { applyRules } from './typing-rules'

/** "\n" is Enter and "\b" is Backspace. */
function typed(keys, language = 'en', writer = new Replica(seeded([plainBlock('paragraph', '')]))) {
  writer.binding.setPlugins([bareBreaks()])
  for (const key of keys) {
    if (key === '\n') writer.run(enter)
    else if (key === '\b') writer.run(chainCommands(dropStyle, deleteBackward))
    else writer.type(key).run(applyRules(language))
  }
  writer.check()
  return writer
}

test.each([
  ['en', `"It's 'late'," she said--"too--" ("no")...`, '“It’s ‘late’,” she said—“too—” (“no”)…'],
  ['en', `"'Go,'" the boys' aunt said.`, '“‘Go,’” the boys’ aunt said.'],
  ['fr', `" Qu'as-tu dit ? 'L'eau' " et "non"`, '«\u00a0Qu’as-tu dit ? “L’eau”\u00a0» et «\u00a0non\u00a0»'],
  ['es', `"¿Dijo 'no'?"`, '«¿Dijo “no”?»'],
  ['de-AT', `"Geht's?" "Ja."`, '„Geht’s?“ „Ja.“'],
  ['zh', `她说："船'来'了。"他说"好"`, '她说：“船‘来’了。”他说“好”'],
  ['zh-Hant', `她說："好。"`, '她說：「好。」'],
  ['ko', `"바다다." 그가 '왜'라고`, '“바다다.” 그가 ‘왜’라고'],
  ['en', 'snake_case_name, 2 * 3 * 4 and f*ck*ng', 'snake_case_name, 2 * 3 * 4 and f*ck*ng'],
])('in %s, %s is set as it should be', (language, keys, text) => expect(typed(keys, language).texts).toEqual([text]))

test('signs around words become emphasis, which ends with them', () => {
  expect(typed('*a* **b c** _d_[[e]].').blocks[0].runs).toEqual([
    { text: 'a', marks: { italic: true } },
    { text: ' ' },
    { text: 'b c', marks: { bold: true } },
    { text: ' ' },
    { text: 'd', marks: { italic: true } },
    { text: 'e', marks: { note: true } },
    { text: '.' },
  ])
})

test('one undo leaves what was typed', () => {
  const writer = typed('5"')
  writer.history.undo()
  expect(writer.texts).toEqual(['5"'])
})

test.each([
  ['# A\nb', ['heading: A', 'paragraph: b']],
  ['> a\nb\n\nc', ['quote: a', 'quote: b', 'paragraph: c']],
  ['> \ba', ['paragraph: a']],
  ...['***', '* * *', '---', '#'].map((sign) => [`a\n${sign}\nb`, ['paragraph: a', 'scene_break: ', 'paragraph: b']]),
])('%j', (keys, lines) => expect(typed(keys).lines).toEqual(lines))

test('a scene break splits a paragraph, holds no words, and goes with one Backspace', () => {
  const writer = typed('ab').at(0, 1)
  writer.run(insertSceneBreak)
  expect([writer.lines, writer.caret]).toEqual([['paragraph: a', 'scene_break: ', 'paragraph: b'], '|b'])
  expect(typed('x', 'en', writer.at(1)).lines).toEqual([
    'paragraph: a',
    'scene_break: ',
    'paragraph: x',
    'paragraph: b',
  ])
  expect(typed('\b', 'en', writer.at(2, 0)).lines).toEqual(['paragraph: a', 'paragraph: x', 'paragraph: b'])
})

test('a style goes on and off the selected paragraphs', () => {
  const writer = typed('a\n#\nb').at(0, 0, 2, 1)
  writer.run(toggleStyle('heading', 2))
  expect(writer.blocks.map(({ kind, attrs }) => [kind, attrs?.level])).toEqual([
    ['heading', 2],
    ['scene_break', undefined],
    ['heading', 2],
  ])
  writer.run(toggleStyle('heading', 2))
  expect(writer.lines).toEqual(['paragraph: a', 'scene_break: ', 'paragraph: b'])
})
