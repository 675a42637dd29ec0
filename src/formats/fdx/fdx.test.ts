import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { isAside, printedText } from '@core/document/runs'
import { parseFountain } from '@core/fountain/parse'
import { arbitraryBlocks } from '@core/fountain/testing/arbitrary-blocks'
import { outline } from '@core/fountain/testing/outline'
import {
  corpus,
  corpusBytes,
  corpusFiles,
  fdxOf,
  readCorpus,
  readScript,
  throughFormat,
  writeText,
} from '../testing/files'
import { SAMPLE } from '../testing/sample'

const paragraph = (type, text, more = '') => `<Paragraph Type="${type}"${more}><Text>${text}</Text></Paragraph>`
const read = (content, rest) => readScript(fdxOf(content, rest), 'script.fdx')
const DUAL = `<Paragraph><DualDialogue>${paragraph('Character', 'UMA')}${paragraph('Dialogue', 'Left!')}${paragraph('Character', 'BO')}${paragraph('Dialogue', 'Right!')}</DualDialogue></Paragraph>`

describe('reading', () => {
  test('dual dialogue is flattened and stays a pair', async () => {
    expect((await read(DUAL)).blocks).toEqual([
      plainBlock('character', 'UMA'),
      plainBlock('dialogue', 'Left!'),
      plainBlock('character', 'BO', { dual: true }),
      plainBlock('dialogue', 'Right!'),
    ])
  })

  test('empty paragraphs are kept, and digits stay text', async () => {
    const { blocks } = await read(
      `${paragraph('Scene Heading', 'INT. LIFT - DAY')}<Paragraph Type="Action"/><Paragraph Type="Action"><Text/></Paragraph>${paragraph('Action', '1984')}`,
    )
    expect(blocks.map(printedText)).toEqual(['INT. LIFT - DAY', '', '', '1984'])
  })

  test('act breaks and dashes, whatever the case of the type', async () => {
    const { blocks } = await read(
      paragraph('New Act', 'ACT TWO') +
        paragraph('ACTION', 'A knock — then two.') +
        paragraph('End Of Act', 'END OF ACT TWO'),
    )
    expect(outline(blocks)).toEqual([
      ['act_start', 'ACT TWO'],
      ['action', 'A knock — then two.'],
      ['act_end', 'END OF ACT TWO'],
    ])
  })

  test('a custom type becomes what it is paginated as, and goes back under its own name', async () => {
    const script = await read(
      paragraph('Whisper', 'Hush.'),
      '<ElementSettings Type="Whisper"><ParagraphSpec LeftIndent="3.00"/><Behavior PaginateAs="Dialogue"/></ElementSettings>',
    )
    expect(script.blocks).toMatchObject([{ kind: 'dialogue', attrs: { format: { left: 216 } } }])
    expect(script.warnings).toEqual(['Paragraphs of custom types became the nearest standard type (1).'])
    expect(await writeText(script, 'fdx')).toMatch(/<Paragraph Type="Whisper"[^]*<ElementSettings Type="Whisper"/)
  })

  test('page locks and notes are placed by position, with 3 for a dual dialogue', async () => {
    const { blocks, production, warnings } = await read(
      paragraph('Action', 'One.') + DUAL + paragraph('Action', 'Two. Three.'),
      `<LockedPages><LockedPage PageNumber="1" Position="0"/><LockedPage PageNumber="2-3" Position="13"/><LockedPage PageNumber="4" Position="99"/></LockedPages>
       <ScriptNotes><ScriptNote Range="8,12"><Paragraph><Text>Cut?</Text></Paragraph></ScriptNote></ScriptNotes>
       <ListItems><ListItem/></ListItems>`,
    )
    expect(blocks.at(-1)).toEqual({
      kind: 'action',
      runs: [{ text: 'Two. Three.' }, { text: 'Cut?', marks: { note: true } }],
      attrs: { pageLocks: [{ label: '2-3', offset: 5 }] },
    })
    expect(production).toEqual({ pagesLocked: true })
    expect(warnings).toEqual([
      expect.stringMatching(/^Page locks could not be placed \(1\)/),
      'Beat board cards were left out (1).',
    ])
  })
})

describe('out and in again', () => {
  test('a production draft from another program keeps its numbers, locks, sets and the place of a cut', async () => {
    const script = await read(
      `<Paragraph Type="Scene Heading" Number="10A"><Text RevisionID="1">INT. A</Text></Paragraph>${paragraph('Action', 'One. Two.')}`,
      `<LockedPages><LockedPage PageNumber="1" Position="0"/><LockedPage PageNumber="2-3" Position="12"/></LockedPages>
       <DeletedText><DeletedTextLocation Offset="13" RevisionID="2"/></DeletedText>
       <Revisions ActiveSet="2" RevisionMode="Yes"><Revision ID="1" Name="Blue Rev. (mm/dd/yy)" PageColor="#C6C6EDEDFEFE"/><Revision ID="2" Name="Pink Rev. (04/01/26)" PageColor="#FDFDCCCCD4D4"/></Revisions>`,
    )
    expect(script.production).toEqual({
      scenesLocked: true,
      pagesLocked: true,
      activeRevision: '2',
      revisions: [
        { id: '1', name: 'Blue Rev.', color: '#c6edfe', issued: true },
        { id: '2', name: 'Pink Rev.', color: '#fdccd4', date: '2026-04-01' },
      ],
    })
    expect(script.blocks[1].runs[1]).toEqual({ text: 'w', marks: { touched: '2' } })
    const { blocks, production } = await throughFormat(script, 'fdx')
    expect({ blocks, production }).toEqual({ blocks: script.blocks, production: script.production })
  })

  test('a production draft keeps its locks, omitted scenes, revisions, cards and settings', async () => {
    const omitted = [plainBlock('scene_heading', 'INT. LOFT - DAY', { number: '11' }), plainBlock('action', 'Dust.')]
    const script = {
      titlePage: SAMPLE.titlePage,
      blocks: [
        {
          kind: 'scene_heading',
          runs: [{ text: 'int. barn - day', marks: { revision: 'blue' } }],
          attrs: { number: '10A', summary: 'Hay.\nFire.', color: '#aa0011', pageLocks: [{ label: '1', offset: 0 }] },
        },
        plainBlock('action', 'One. Two.', {
          revised: 'pink',
          format: { spaceBefore: 18, left: 100 },
          pageLocks: [{ label: '1A', offset: 5 }],
        }),
        plainBlock('scene_heading', 'OMITTED', { number: '11', color: 'teal', omitted }),
      ],
      settings: {
        paper: 'a4',
        topMargin: 60,
        autoContinued: false,
        showSceneNumbers: false,
        elements: { dialogue: { lineSpacing: 2, italic: true } },
      },
      production: {
        scenesLocked: true,
        pagesLocked: true,
        activeRevision: 'pink',
        revisions: [
          { id: 'blue', name: 'Blue', color: '#c6edfe', date: '2026-03-17', issued: true },
          { id: 'pink', name: 'Pink', color: '#fdccd4' },
        ],
      },
    }
    expect(await throughFormat(script, 'fdx')).toEqual({
      ...script,
      settings: { ...script.settings, foreign: expect.anything() },
      warnings: [],
    })
    expect(await writeText(script, 'fdx')).toContain('<Text RevisionID="1">int. barn - day</Text>')
  })

  test('notes and page breaks take no paragraph, and a synopsis goes on the index card', async () => {
    const text = await writeText(parseFountain('INT. MILL\n\n= It jams.\n\n[[Why?]]\n\n===\n\nDust.'), 'fdx')
    expect(text.match(/<Paragraph Type="[^>]*/g)).toEqual([
      expect.stringContaining('Scene Heading'),
      expect.stringMatching(/Action.*StartsNewPage="Yes"/),
    ])
  })

  test('any blocks keep their kinds, words, emphasis and notes', async () => {
    const told = (block) => ({
      kind: block.kind,
      attrs: { ...block.attrs, dual: undefined },
      words: block.runs
        .filter((run) => !isAside(run))
        .flatMap((run) => [...run.text].map((letter) => [letter, run.marks])),
      asides: block.runs
        .filter(isAside)
        .flatMap((run) => [...run.text.replaceAll('\n', '')])
        .sort(),
    })
    const withoutWordyBreaks = arbitraryBlocks.map((blocks) =>
      blocks.filter((block) => block.kind !== 'page_break' || !printedText(block)),
    )
    const property = fc.asyncProperty(withoutWordyBreaks, async (blocks) => {
      expect((await throughFormat({ blocks }, 'fdx')).blocks.map(told)).toEqual(blocks.map(told))
    })
    await fc.assert(property, { seed: 3, numRuns: 150 })
  })

  test('kept settings that are no XML of ours are dropped', async () => {
    for (const fdx of ['{', '[null]', '[{"name":"a><b","attrs":{},"children":[]}]'])
      expect((await throughFormat({ ...SAMPLE, settings: { foreign: { fdx } } }, 'fdx')).blocks).toEqual(SAMPLE.blocks)
  })
})

describe.skipIf(!corpus)('real files', () => {
  test.each(corpusFiles(/\.fdx$/))('%s loses no text, and is the same after export and import', async (name) => {
    const script = await readCorpus(name)
    const held = JSON.stringify([script.blocks, script.titlePage]).toLowerCase()
    const source = corpusBytes(name)
      .toString()
      .replace(/<HeaderAndFooter[^]*?<\/HeaderAndFooter>/g, '')
    const words = [...source.matchAll(/<Text[^>/]*>([^<]*)/g)].flatMap(
      ([, text]) => text.replace(/&\w+;/g, ' ').match(/\p{L}+/gu) ?? [],
    )
    const heldWords = new Set(held.replace(/\\./g, ' ').match(/\p{L}+/gu))
    expect(words.filter((word) => !heldWords.has(word.toLowerCase()) && !held.includes(word.toLowerCase()))).toEqual([])
    const again = await throughFormat(script, 'fdx')
    expect({ ...again, settings: { ...again.settings, foreign: 0 }, warnings: 0 }).toEqual({
      ...script,
      settings: { ...script.settings, foreign: 0 },
      warnings: 0,
    })
  })
})
