import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { storedText } from '@core/document/runs'
import { parseFountain } from '@core/fountain/parse'
import { outline } from '@core/fountain/testing/outline'
import {
  corpus,
  corpusBytes,
  corpusFiles,
  docxOf,
  readCorpus,
  readScript,
  throughFormat,
  writeScript,
} from '../testing/files'
import { temporaryFolder } from '../testing/folder'
import { SAMPLE } from '../testing/sample'

const paragraph = (text, properties = '') => `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`
const indented = (text, inches) => paragraph(text, `<w:ind w:left="${inches * 1440}"/>`)
const read = async (...paragraphs) => outline((await readScript(docxOf(paragraphs.join('')), 'a.docx')).blocks)
const SCENE = [
  ['scene_heading', 'INT. MILL - DAY'],
  ['action', 'Dust.'],
  ['character', 'NED'],
  ['parenthetical', '(soft)'],
  ['dialogue', 'Hello?'],
  ['transition', 'CUT TO:'],
]

test('a script comes back whole, with its italics and no-break spaces', async () => {
  const script = await throughFormat(SAMPLE, 'docx')
  expect(script.blocks).toEqual(SAMPLE.blocks)
  expect(script.titlePage.fields.map(({ value }) => value)).toEqual(['**Low Tide**', 'Written by', 'Éloïse Marsh'])
  expect(script.warnings).toEqual([])
})

test('every paragraph is there in order, and nothing that is not printed', async () => {
  const script = parseFountain(
    '# Secret\n\nINT. A\n\nFrost.[[secret]]\n\nThaw.\n\n===\n\nINT. B\n\nMud.\u0007\n\nDust.',
  )
  expect((await throughFormat(script, 'docx')).blocks.map(storedText)).toEqual([
    'INT. A',
    'Frost.',
    'Thaw.',
    '',
    'INT. B',
    'Mud. ',
    'Dust.',
  ])
})

test.skipIf(spawnSync('which', ['soffice']).status !== 0)(
  'LibreOffice opens it, and what it saves reads the same',
  async () => {
    const folder = temporaryFolder()
    writeFileSync(join(folder, 'script.docx'), await writeScript(SAMPLE, 'docx'))
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`
    execFileSync('soffice', [profile, '--headless', '--convert-to', 'docx', '--outdir', 'saved', 'script.docx'], {
      cwd: folder,
      stdio: 'ignore',
    })
    const saved = await readScript(readFileSync(join(folder, 'saved', 'script.docx')), 'script.docx')
    expect(outline(saved.blocks)).toEqual(outline(SAMPLE.blocks))
  },
)

describe('a file without screenplay styles', () => {
  test('is typed by its indents', async () => {
    const right = paragraph('CUT TO:', '<w:jc w:val="right"/>')
    expect(
      await read(
        paragraph('INT. MILL - DAY'),
        paragraph('Dust.'),
        indented('NED', 2),
        indented('(soft)', 1.5),
        indented('Hello?', 1),
        right,
      ),
    ).toEqual(SCENE)
  })

  test('or by tabs that were typed', async () => {
    const rows = [
      'INT. MILL - DAY',
      '',
      'Dust.',
      '',
      '\t\t\t\tNED',
      '\t\t\t(soft)',
      '\t\tHello?',
      '',
      '\t\t\t\t\t\t\t\tCUT TO:',
    ]
    expect(await read(...rows.map((row) => paragraph(row)))).toEqual(SCENE)
  })

  test('or by its words, flush left or centred', async () => {
    expect(await read(...SCENE.map(([, text]) => paragraph(text)))).toEqual(SCENE)
    const isSpeech = (kind) => ['character', 'parenthetical', 'dialogue'].includes(kind)
    expect(
      await read(...SCENE.map(([kind, text]) => paragraph(text, isSpeech(kind) ? '<w:jc w:val="center"/>' : ''))),
    ).toEqual(SCENE)
  })

  test('in Chinese too', async () => {
    expect(await read(paragraph('1-1 日 内 客厅'), paragraph('阿岚：船来了。'))).toEqual([
      ['scene_heading', '1-1 日 内 客厅'],
      ['character', '阿岚'],
      ['dialogue', '船来了。'],
    ])
  })
})

test('tracked changes are accepted, and the writer is told', async () => {
  const body =
    '<w:p><w:del><w:r><w:delText>Old.</w:delText></w:r></w:del><w:ins><w:r><w:t>New.</w:t></w:r></w:ins></w:p>'
  const { blocks, warnings } = await readScript(docxOf(body), 'a.docx')
  expect([outline(blocks), warnings]).toEqual([[['action', 'New.']], ['Tracked changes were accepted (2).']])
})

test.skipIf(!corpus).each(corpusFiles(/^docx.*\.docx$/))(
  '%s has all the words that another reader finds',
  async (name) => {
    const { extractRawText } = await import('mammoth')
    const theirs = (await extractRawText({ buffer: corpusBytes(name) })).value.split(/\s+/)
    const ours = outline((await readCorpus(name)).blocks).join(' ')
    expect(theirs.filter((word) => !ours.includes(word))).toEqual([])
  },
)

test('a name that stands apart under the title is the author, also without "by"', async () => {
  const { titlePage } = await throughFormat(parseFountain('Title: Low Tide\nAuthor: Wren\n\nINT. MILL'), 'docx')
  expect(titlePage.fields).toEqual([
    { key: 'Title', value: '**Low Tide**' },
    { key: 'Author', value: 'Wren' },
  ])
})
