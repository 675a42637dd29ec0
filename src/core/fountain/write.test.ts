import { expect, test } from 'vitest'
import { plainBlock } from '../document/block'
import { parseFountain, parseFountainBlocks } from './parse'
import { HOSTILE_PIECES } from './testing/hostile'
import { writeFountain, writeFountainBlocks } from './write'

const blocksOf = (...pairs) => pairs.map(([kind, text]) => plainBlock(kind, text))

test('a plain script is written as a writer would type it', () => {
  const text =
    'Title: Low Tide\nContact:\n    Pier 4\n    Leith\n\n# One\n\n= It rains.\n\nEXT. PIER - DAY #1#\n\n_Gulls *wheel* high_.[[wind?]]\n\n\nUMA\n(soft)\nLeft!\n\nBO ^\n~Right\n\nCUT TO:\n\n===\n\n> END <\n'
  expect(writeFountain(parseFountain(text))).toBe(text)
})

test.each([
  [
    'what would read back as something else is forced',
    blocksOf(
      ['action', 'NO ENTRY\nsays the sign.'],
      ['character', '서하'],
      ['dialogue', '그냥 가자.'],
      ['scene_heading', '옥상 - 밤'],
      ['action', 'INT. is painted on the crate.'],
      ['transition', 'FADE OUT.'],
      ['shot', 'THE SINK'],
    ),
    '!NO ENTRY\nsays the sign.\n\n@서하\n그냥 가자.\n\n.옥상 - 밤\n\n!INT. is painted on the crate.\n\n> FADE OUT.\n\n!!THE SINK',
  ],
  [
    'two actions stay two',
    blocksOf(['action', 'A match flares.'], ['action', 'It dies.']),
    'A match flares.\n\nIt dies.',
  ],
  [
    'kinds that Fountain lacks are named in a boneyard',
    blocksOf(['act_start', 'ACT TWO'], ['cast_list', '(UMA, BO)'], ['general', 'Anything.'], ['act_end', 'END']),
    '> ACT TWO </*:act_start*/\n\n(UMA, BO)/*:cast_list*/\n\nAnything./*:general*/\n\n> END </*:act_end*/',
  ],
  [
    'markers in the text are escaped',
    blocksOf(['action', 'Dial *69_ [[now]] /* ok']),
    'Dial \\*69\\_ \\[[now]] /\\* ok',
  ],
])('%s', (_name, blocks, text) => {
  expect(writeFountainBlocks(blocks)).toBe(text)
  expect(parseFountainBlocks(text)).toEqual(blocks)
})

test('a first line that looks like a title page is forced', () => {
  expect(writeFountain({ titlePage: { fields: [] }, blocks: blocksOf(['action', 'Title: ten years later.']) })).toBe(
    '!Title: ten years later.\n',
  )
})

test('a whole file also keeps summaries and page starts', () => {
  const blocks = [
    plainBlock('scene_heading', 'INT. MILL', { summary: 'It jams.' }),
    plainBlock('action', 'Dust.', { format: { startsNewPage: true } }),
  ]
  const screenplay = { titlePage: { fields: [{ key: 'Title', value: 'A /* B\n\nC: D' }] }, blocks }
  expect(parseFountain(writeFountain(screenplay))).toEqual(screenplay)
})

// Work that grew with the square of these would take minutes, and time out.
test.each(HOSTILE_PIECES)('a flood of %j goes in and out', (piece) => {
  const first = parseFountain(`Title: x\n\nA${piece.repeat(60_000 / piece.length)}z`)
  expect(parseFountain(writeFountain(first)).blocks).toHaveLength(first.blocks.length)
})
