import { expect, test } from 'vitest'
import { storedText } from '@core/document/runs'
import { outline } from '@core/fountain/testing/outline'
import { corpus, corpusBytes, corpusFiles, readCorpus, readScript } from '../testing/files'

const read = async (text) => outline((await readScript(text, 'script.txt')).blocks)

test('indented text is unwrapped, across a page too', async () => {
  const { titlePage, blocks } = await readScript(
    `
                              LOW TIDE

                                 by

                             Wren Marsh

     1    INT. MILL - DAY                                            1

          The belt runs slack over the wheel, and the wheel does not
          care. Dial *69 and *23*.

                              NED
                         (to the wheel)
                    You and I have been at this for a
                    long time.
                              (MORE)

                                                                    2.

                              NED (CONT'D)
                    Too long.

                    UMA                            BO
          Left!                           Right!

                                                           CUT TO:
`,
    'script.txt',
  )
  expect(titlePage.fields.map(({ value }) => value)).toEqual(['LOW TIDE', 'by', 'Wren Marsh'])
  expect(outline(blocks)).toEqual([
    ['scene_heading', 'INT. MILL - DAY'],
    ['action', 'The belt runs slack over the wheel, and the wheel does not care. Dial *69 and *23*.'],
    ['character', 'NED'],
    ['parenthetical', '(to the wheel)'],
    ['dialogue', 'You and I have been at this for a long time. Too long.'],
    ['character', 'UMA'],
    ['dialogue', 'Left!'],
    ['character', 'BO'],
    ['dialogue', 'Right!'],
    ['transition', 'CUT TO:'],
  ])
  expect(blocks.flatMap((block) => block.attrs ?? [])).toEqual([{ number: '1' }, { dual: true }])
})

test.each([
  ['as Fountain', 'INT. MILL\n\nNED\nHello?\n\nDust falls.\n\nNED\nOh.'],
  ['with no blank lines', 'INT. MILL\nNED\nHello?\nDust falls.\nNED\nOh.'],
  ['with a blank line after every line', 'INT. MILL\n\nNED\n\nHello?\n\nDust falls.\n\nNED\n\nOh.\n'],
  ['with colons', 'INT. MILL\n\nNED: Hello?\n\nDust falls.\n\nNED: Oh.'],
])('flush-left text %s', async (_name, text) => {
  expect((await read(text)).join('|')).toBe(
    'scene_heading,INT. MILL|character,NED|dialogue,Hello?|action,Dust falls.|character,NED|dialogue,Oh.',
  )
})

test('Chinese speakers stand before a colon, and labels and narration are no speakers', async () => {
  expect(
    await read('1-1 日 内 客厅\n人物：阿岚、老黄\n\n阿岚（画外音）：（小声）船来了。\n老黄: 哦。\n他说：不走。'),
  ).toEqual([
    ['scene_heading', '1-1 日 内 客厅'],
    ['action', '人物：阿岚、老黄'],
    ['character', '阿岚（画外音）'],
    ['parenthetical', '（小声）'],
    ['dialogue', '船来了。'],
    ['character', '老黄'],
    ['dialogue', '哦。'],
    ['action', '他说：不走。'],
  ])
})

test('Korean headings, and speakers before a tab or on a line of their own', async () => {
  expect(await read('S#1. 옥상 (밤)\n바람이 분다.\n\n서하\t그냥 가자.\n\n도윤\n(작게)\n조금만 기다려.')).toEqual([
    ['scene_heading', 'S#1. 옥상 (밤)'],
    ['action', '바람이 분다.'],
    ['character', '서하'],
    ['dialogue', '그냥 가자.'],
    ['character', '도윤'],
    ['parenthetical', '(작게)'],
    ['dialogue', '조금만 기다려.'],
  ])
})

test.skipIf(!corpus).each(corpusFiles(/^chinese.*\.txt$/))(
  '%s keeps every character and finds the speakers',
  async (name) => {
    const { titlePage, blocks } = await readCorpus(name)
    const han = (text) => text.match(/\p{sc=Han}/gu).join('')
    const held = [...titlePage.fields.map(({ value }) => value), ...blocks.map(storedText)].join()
    expect(han(held)).toBe(han(corpusBytes(name).toString()))
    const speakers = outline(blocks).filter(([kind]) => kind === 'character')
    expect(speakers.length).toBeGreaterThan(4)
    expect(speakers.filter(([, cue]) => !/^(?:角色\d|周玉纹|老黄|戴礼言)/.test(cue))).toEqual([])
  },
)

test.each(['\n', '\r\n', '\r'])('a bare Chinese title and author are found, with lines ending in %j', async (end) => {
  const text = ['低潮', '阿岚', '', '外景 码头 - 日', '雨停了。'].join(end)
  expect((await readScript(text, 'a.txt')).titlePage.fields).toEqual([
    { key: 'Title', value: '低潮' },
    { key: 'Author', value: '阿岚' },
  ])
})
