import { describe, expect, test } from 'vitest'
import { parseEmphasis } from './emphasis'
import { parseFountain, parseFountainBlocks } from './parse'
import { outline } from './testing/outline'

test.each([
  [
    'accented cue',
    'ÉLOÏSE\nLe four est froid.\n\nÍÑIGO\n¿Y el pan?',
    [
      ['character', 'ÉLOÏSE'],
      ['dialogue', 'Le four est froid.'],
      ['character', 'ÍÑIGO'],
      ['dialogue', '¿Y el pan?'],
    ],
  ],
  [
    'lowercase contd',
    "ODA (cont'd)\nAnd bring the ladder.",
    [
      ['character', "ODA (cont'd)"],
      ['dialogue', 'And bring the ladder.'],
    ],
  ],
  [
    'forced cjk cue',
    '@阿岚\n船还没来。\n\n@도윤\n(작게)\n조금만 기다려.',
    [
      ['character', '阿岚'],
      ['dialogue', '船还没来。'],
      ['character', '도윤'],
      ['parenthetical', '(작게)'],
      ['dialogue', '조금만 기다려.'],
    ],
  ],
  [
    'cjk action not cue',
    '雨停了。\n码头上空无一人。\n\nTV가 켜진다.\n아무도 없다.',
    [
      ['action', '雨停了。\n码头上空无一人。'],
      ['action', 'TV가 켜진다.\n아무도 없다.'],
    ],
  ],
  [
    'forced heading',
    '.THE ROOF\n\n...and it is still raining.',
    [
      ['scene_heading', 'THE ROOF'],
      ['action', '...and it is still raining.'],
    ],
  ],
  [
    'forced heading non ascii',
    '.内景 茶馆 - 夜\n\n灯亮了。\n\n.ÉGLISE - AUBE\n\nUne cloche.',
    [
      ['scene_heading', '内景 茶馆 - 夜'],
      ['action', '灯亮了。'],
      ['scene_heading', 'ÉGLISE - AUBE'],
      ['action', 'Une cloche.'],
    ],
  ],
  [
    'caps action',
    'A KETTLE SCREAMS\n\nNobody moves.',
    [
      ['action', 'A KETTLE SCREAMS'],
      ['action', 'Nobody moves.'],
    ],
  ],
  [
    'note on cue',
    'WREN [[rename her?]]\nIt floats.\n\nTAM /* older */\nBarely.',
    [
      ['character', 'WREN'],
      ['dialogue', 'It floats.'],
      ['character', 'TAM'],
      ['dialogue', 'Barely.'],
    ],
  ],
  [
    'multiline note',
    'The gate swings.[[check the hinge\nwith props]] A goat enters.',
    [['action', 'The gate swings. A goat enters.']],
  ],
  [
    'boneyard scene',
    'One lamp.\n\n/*\nINT. ATTIC - DAY\n\nDust.\n*/\n\nTwo lamps.',
    [
      ['action', 'One lamp.'],
      ['action', 'Two lamps.'],
    ],
  ],
  [
    'boneyard before title',
    '/* house template */\nTitle: Low Tide\n\nEXT. PIER - DAY\n\nGulls.',
    [
      ['scene_heading', 'EXT. PIER - DAY'],
      ['action', 'Gulls.'],
    ],
  ],
  [
    'multiline centered',
    '>LOW TIDE<\n>a short film<\n\n===\n\nSand.',
    [
      ['centered', 'LOW TIDE\na short film'],
      ['page_break', ''],
      ['action', 'Sand.'],
    ],
  ],
  [
    'heading on first line',
    '\uFEFFINT. MILL - DAY\r\n\r\n= The belt snaps.\r\n\r\n~Round and round\r\n\r\n# Part Two',
    [
      ['scene_heading', 'INT. MILL - DAY'],
      ['synopsis', 'The belt snaps.'],
      ['lyrics', 'Round and round'],
      ['section', 'Part Two'],
    ],
  ],
  [
    'number then note',
    'EXT. DAM - DUSK #12B# [[teal]]\n\nWater.',
    [
      ['scene_heading', 'EXT. DAM - DUSK'],
      ['action', 'Water.'],
    ],
  ],
  [
    'shot extension',
    '!!UNDER THE SINK\n\nA drip.',
    [
      ['shot', 'UNDER THE SINK'],
      ['action', 'A drip.'],
    ],
  ],
  [
    'a heading with no blank line under it',
    'INT. MILL - DAY\nDust.',
    [
      ['scene_heading', 'INT. MILL - DAY'],
      ['action', 'Dust.'],
    ],
  ],
  ['a name and an age', 'NED (40s) walks in.\nHe sits.', [['action', 'NED (40s) walks in.\nHe sits.']]],
  [
    'a cue needs a letter',
    '23 (O.S.)\nx\n\n1984\nSnow.',
    [
      ['action', '23 (O.S.)\nx'],
      ['action', '1984\nSnow.'],
    ],
  ],
  [
    'a note under a cue',
    'NED\n[[slower]]\nNo.',
    [
      ['character', 'NED'],
      ['dialogue', 'No.'],
    ],
  ],
  [
    'two spaces inside a speech',
    'NED\nOne.\n  \nTwo.',
    [
      ['character', 'NED'],
      ['dialogue', 'One.\n\nTwo.'],
    ],
  ],
  [
    'stray spaces on blank lines',
    'NED\nOne.\n \t\nRain.\n  \nINT. MILL',
    [
      ['character', 'NED'],
      ['dialogue', 'One.'],
      ['action', 'Rain.'],
      ['scene_heading', 'INT. MILL'],
    ],
  ],
  [
    'a song inside a speech',
    'NED\n~Row\n~Row\nEnough.',
    [
      ['character', 'NED'],
      ['lyrics', 'Row\nRow'],
      ['dialogue', 'Enough.'],
    ],
  ],
  [
    'a space after TO:',
    'CUT TO: \n\nCUT TO:',
    [
      ['action', 'CUT TO: '],
      ['transition', 'CUT TO:'],
    ],
  ],
  [
    'asides that never close',
    'A /* b\n\nC [[ d\n\ne ]]',
    [
      ['action', 'A /* b'],
      ['action', 'C [[ d'],
      ['action', 'e ]]'],
    ],
  ],
  [
    'old Mac line ends and a tab',
    'NED\rNo.\r\r\tRain.',
    [
      ['character', 'NED'],
      ['dialogue', 'No.'],
      ['action', '    Rain.'],
    ],
  ],
])('%s', (_name, text, expected) => {
  expect(outline(parseFountain(text).blocks)).toEqual(expected)
})

test('scene numbers, dual dialogue and section depths become attributes', () => {
  const blocks = parseFountainBlocks('## Two\n\nEXT. DAM - DUSK #12B# [[teal]]\n\nUMA\nLeft!\n\nBO ^\nRight!')
  expect(blocks.map((block) => block.attrs)).toEqual([
    { level: 2 },
    { number: '12B' },
    undefined,
    undefined,
    { dual: true },
    undefined,
  ])
})

test('notes and boneyard are kept as marks', () => {
  expect(parseFountainBlocks('One[[a]][[b]] two.\n\n/*\nINT. ATTIC\n\nDust.\n*/')).toEqual([
    { kind: 'action', runs: [{ text: 'One' }, { text: 'a\nb', marks: { note: true } }, { text: ' two.' }] },
    { kind: 'action', runs: [{ text: '\nINT. ATTIC\n\nDust.\n', marks: { boneyard: true } }] },
  ])
})

test('an extra blank line is an empty block, but not the second one above a heading', () => {
  const blocks = parseFountainBlocks('\n\nOne.\n\n\nTwo.\n\n\nINT. MILL\n\n\n')
  expect(blocks.map((block) => block.runs[0]?.text)).toEqual(['One.', undefined, 'Two.', 'INT. MILL'])
})

test.each([
  ['*a* **b** ***c*** _d_', 'a:italic| |b:bold| |c:bold,italic| |d:underline'],
  ['_a *b* c_', 'a :underline|b:italic,underline| c:underline'],
  ['**\\*9765\\***', '*9765*:bold'],
  ['*69 and then *23', '*69 and then *23'],
  ['*one\ntwo*', '*one\ntwo*'],
  ['sign ____ here, f****', 'sign ____ here, f****'],
])('emphasis in %j', (text, expected) => {
  const spelled = parseEmphasis(text).map((run) =>
    run.marks ? `${run.text}:${Object.keys(run.marks).join()}` : run.text,
  )
  expect(spelled.join('|')).toBe(expected)
})

describe('the title page', () => {
  const fieldsOf = (text) => parseFountain(text).titlePage.fields.map(({ key, value }) => [key, value])

  test('has values of several lines and keys of any name', () => {
    expect(fieldsOf('Title:\n\t_LOW_\n    TIDE: II\nMood: grey\n\nSand.')).toEqual([
      ['Title', '_LOW_\nTIDE: II'],
      ['Mood', 'grey'],
    ])
  })

  test('may follow a boneyard or blank lines, and use a full-width colon', () => {
    expect(fieldsOf('/* house template */\nTitle: Low Tide\n\nGulls.')).toEqual([['Title', 'Low Tide']])
    expect(fieldsOf('\n\nTitle：电影')).toEqual([['Title', '电影']])
  })

  test.each(['FADE IN:\n\nSand.', 'Meanwhile: the house burns.'])('is not %j', (text) => {
    expect(fieldsOf(text)).toEqual([])
  })

  test('is never looked for in a passage', () => {
    expect(outline(parseFountainBlocks('Title: a card.'))).toEqual([['action', 'Title: a card.']])
  })
})
