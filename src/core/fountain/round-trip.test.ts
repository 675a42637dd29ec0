import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { plainBlock } from '../document/block'
import { isAside, printedText } from '../document/runs'
import { parseFountain } from './parse'
import { arbitraryBlocks, awkwardText } from './testing/arbitrary-blocks'
import { writeFountain } from './write'

const KEEPS_EDGE_SPACES = ['action', 'dialogue', 'general', 'cast_list', 'lyrics', 'page_break']

const NOTE = { text: 'x', marks: { note: true } }
const BRACKETS_THEN_NOTE = { kind: 'scene_heading', runs: [{ text: '[[\t' }, NOTE] }
const NOTE_THEN_BRACKETS = { kind: 'scene_heading', runs: [NOTE, { text: '  ]]' }] }

/** All but what cannot be seen: the style of spaces, and spaces at the ends of a heading, a cue and the like. */
function visible(block) {
  const text = printedText(block)
  return {
    kind: block.kind,
    attrs: block.attrs,
    text: KEEPS_EDGE_SPACES.includes(block.kind) ? text : text.replace(/^[ \t]+|[ \t]+$/gm, ''),
    letters: block.runs.flatMap((run) => [...run.text.replace(/\s/g, '')].map((letter) => [letter, run.marks])),
    asides: block.runs.filter(isAside).flatMap((run) => run.text.split('\n').filter((line) => line.trim())),
  }
}

test('any blocks read back as themselves', async () => {
  await fc.assert(
    fc.property(arbitraryBlocks, (blocks) => {
      const read = parseFountain(writeFountain({ titlePage: { fields: [] }, blocks }))
      expect(read.titlePage.fields).toEqual([])
      expect(read.blocks.map(visible)).toEqual(blocks.map(visible))
    }),
    {
      seed: 1,
      numRuns: 500,
      examples: [[[BRACKETS_THEN_NOTE]], [[NOTE_THEN_BRACKETS]], [[plainBlock('lyrics', '\t')]]],
    },
  )
})

test('any text is read, and survives export and import', async () => {
  await fc.assert(
    fc.property(awkwardText(40), (text) => {
      const first = parseFountain(text)
      const second = parseFountain(writeFountain(first))
      expect(second.blocks.map(visible)).toEqual(first.blocks.map(visible))
      expect(second.titlePage.fields.map(({ value }) => value)).toEqual(
        first.titlePage.fields.map(({ value }) => value),
      )
    }),
    { seed: 2, numRuns: 500, examples: [['Title: /**/'], ['Title: /**/ A']] },
  )
})
