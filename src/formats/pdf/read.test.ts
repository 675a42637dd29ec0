import { diffArrays } from 'diff'
import { describe, expect, onTestFinished, test } from 'vitest'
import { outline } from '@core/fountain/testing/outline'
import { LIMITS } from '../plumbing/limits'
import { corpus, corpusFiles, pdfOf, readCorpus, readScript, throughFormat } from '../testing/files'
import { SAMPLE } from '../testing/sample'

const drawn = (...texts) => pdfOf(texts.map(([x, y, text]) => `BT/F 12 Tf ${x} ${792 - y} Td(${text})Tj ET`).join('\n'))

/** The share of blocks that came back with the right kind and words. */
function shareRight(original, imported) {
  const spell = ({ blocks }) => outline(blocks).map((pair) => pair.join().toUpperCase().replace(/\s+/g, ''))
  const same = diffArrays(spell(original), spell(imported)).filter((part) => !part.added && !part.removed)
  return same.reduce((sum, part) => sum + part.count, 0) / spell(original).length
}

test.each([0, 50, 550, 950, 999])(
  'a page’s pieces of text are refused past a limit of %i, wherever it falls',
  async (parts) => {
    const usual = { ...LIMITS }
    onTestFinished(() => void Object.assign(LIMITS, usual))
    const pdf = drawn(...Array.from({ length: 1000 }, (_, at) => [108, at % 2 ? 100 : 700, 'a']))
    LIMITS.parts = parts
    await expect(readScript(pdf, 'a.pdf')).rejects.toThrow(`more than ${parts} parts`)
  },
)

test('our own PDF comes back with its kinds, emphasis, numbers and title, and without (MORE) or (CONT’D)', async () => {
  const script = await throughFormat(SAMPLE, 'pdf')
  const spaced = (blocks) => JSON.stringify(blocks).replace(/[\u00a0\u202f]/g, ' ')
  expect(JSON.parse(spaced(script.blocks))).toEqual(JSON.parse(spaced(SAMPLE.blocks)))
  expect(script.titlePage.fields.map(({ value }) => value)).toEqual(['**Low Tide**', 'Written by', 'Éloïse Marsh'])
})

test('a shooting script with other margins loses its furniture and nothing else', async () => {
  const pdf = drawn(
    [200, 40, 'Blue Rev. 3/17'],
    [520, 40, '38A.'],
    [40, 80, '12A'],
    [90, 80, 'THE ROOF'],
    [540, 80, '12A'],
    [90, 104, 'Rain.'],
    [560, 104, '*'],
    [280, 128, 'NED'],
    [230, 140, '(wet)'],
    [190, 152, 'Again?'],
    [450, 176, '(CONTINUED)'],
  )
  const { blocks, warnings } = await readScript(pdf, 'a.pdf')
  expect(outline(blocks)).toEqual([
    ['scene_heading', 'THE ROOF'],
    ['action', 'Rain.'],
    ['character', 'NED'],
    ['parenthetical', '(wet)'],
    ['dialogue', 'Again?'],
  ])
  expect(blocks[0].attrs).toEqual({ number: '12A' })
  expect(warnings).toContain('Revision marks were left out (1).')
})

test('a slanted watermark stays out', async () => {
  const pdf = pdfOf('BT/F 12 Tf 108 700 Td(Rain.)Tj ET BT/F 60 Tf .7 .7 -.7 .7 150 300 Tm(FOR NED)Tj ET')
  const { blocks, warnings } = await readScript(pdf, 'a.pdf')
  expect(outline(blocks)).toEqual([['action', 'Rain.']])
  expect(warnings.join()).toContain('watermark')
})

test('Chinese in a font that is only named, with speakers before colons', async () => {
  const font =
    '/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]'
  const line = (y, text) => `BT/F 12 Tf 90 ${y} Td<${Buffer.from(text, 'utf16le').swap16().toString('hex')}>Tj ET `
  const { blocks } = await readScript(
    pdfOf(line(700, '内景 茶馆 - 夜') + line(670, '老黄：不冷吗？'), { font }),
    'a.pdf',
  )
  expect(outline(blocks)).toEqual([
    ['scene_heading', '内景 茶馆 - 夜'],
    ['character', '老黄'],
    ['dialogue', '不冷吗？'],
  ])
})

describe.skipIf(!corpus)('real files', () => {
  test('Final Draft’s PDF has at least 98% of its blocks right', async () => {
    const [original, printed] = await Promise.all(
      ['fdx', 'pdf'].map((format) => readCorpus(`final-draft/mostly-genius.${format}`)),
    )
    expect(shareRight(original, printed)).toBeGreaterThanOrEqual(0.98)
  })

  test('and so has our own of a feature', async () => {
    const original = await readCorpus('final-draft/vikings.fdx')
    expect(shareRight(original, await throughFormat(original, 'pdf'))).toBeGreaterThanOrEqual(0.98)
  })

  test.each(corpusFiles(/-reference\.pdf$/))('%s has the title pages and script of its FDX', async (name) => {
    const [printed, original] = await Promise.all([name, name.replace('-reference.pdf', '.fdx')].map(readCorpus))
    const letters = ({ titlePage }) =>
      outline(titlePage.paragraphs)
        .join('')
        .replace(/general,|\s/g, '')
    expect(letters(printed)).toBe(letters(original))
    expect(outline(printed.blocks).map(([kind]) => kind)).toEqual(outline(original.blocks).map(([kind]) => kind))
  })
})
