import { getDocument, OPS } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { describe, expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { parseFountain } from '@core/fountain/parse'
import { paginate } from '@core/layout/paginate'
import { padding, pageTexts, speech, withLockedPages } from '@core/layout/testing/scripts'
import { textWidth } from '@core/layout/widths'
import { writeScript } from '../testing/files'
import { hasPoppler, pdfLines, pdfReport, renderPage } from './testing/poppler'

const write = (screenplay, options) => writeScript(screenplay, 'pdf', options)
const open = (pdf) => getDocument({ data: new Uint8Array(pdf) }).promise
const fromFountain = (text, options) => write(parseFountain(text), options)

describe.skipIf(!hasPoppler)('a screenplay as PDF', () => {
  test('has a title page, then the paginator’s pages, numbered from the second', async () => {
    const blocks = [...padding(25), ...speech('NED', 'This sentence fills one line. '.repeat(6)), ...padding(40)]
    const { titlePage } = parseFountain(
      'Title: Low *Tide*\nCredit: by\nAuthor: Oda Wren\nContact: 1 Pier Road\nFont: x\n',
    )
    const pdf = await write({ titlePage, blocks })
    const [title, ...pages] = pdfLines(pdf)
    expect(title).toEqual(['Low Tide', 'by', 'Oda Wren', '1 Pier Road'])
    expect(pages).toEqual(pageTexts(paginate({ blocks })).map((lines, at) => (at ? [`${at + 1}.`, ...lines] : lines)))
    expect(pdfReport('pdfinfo', pdf)).toMatch(/Title: +Low Tide\n[^]*Page size: +612 x 792/)
    const words = pdfReport('pdftotext', pdf, '-bbox', '-f', '3', '-l', '3', '-')
    expect(words).toMatch(/xMin="508\.0+"[^>]*>2\.</)
    expect(words).toMatch(/xMin="215\.0\d*"[^>]*>sentence</)
  })

  test('every glyph is drawn, differs from a missing one, and extracts', async () => {
    const line = '阿岚船来了。배가왔다VoilàœЖизньệ♪😀'
    const pdf = await fromFountain(`!${line}\n\n!\u{10900}`)
    expect(pdfLines(pdf)[0].map((text) => text.replace(/[ \u202a-\u202c]/g, ''))).toEqual([line, '\u{10900}'])
    const page = renderPage(pdf, 1)
    const shapes = new Set([page.pixels(108, 94, 7, 13).join()])
    let x = 108
    for (const character of line) {
      expect(page.ink(x, 70, textWidth(character), 13), character).toBeGreaterThan(0.02)
      shapes.add(page.pixels(x, 70, 7, 13).join())
      x += textWidth(character)
    }
    expect(shapes.size).toBe(Array.from(line).length + 1)
    const fonts = pdfReport('pdffonts', pdf).trim().split('\n').slice(2)
    expect(fonts.filter((font) => !/yes +yes +yes/.test(font))).toEqual([])
    expect(pdf.length).toBeLessThan(100_000)
  })

  test('keeps French spaces, blank on the page, and italics', async () => {
    const pdf = await fromFountain('«\u00a0Tu *dors*\u202f?\u00a0»')
    // pdftotext makes every space a plain one, so ask for the characters of the glyphs themselves.
    const { fnArray, argsArray } = await (await (await open(pdf)).getPage(1)).getOperatorList()
    const glyphs = argsArray.flatMap((args, at) => (fnArray[at] === OPS.showText ? args[0] : []))
    expect(glyphs.map((glyph) => glyph.unicode).join('')).toBe('«\u00a0Tu dors\u202f?\u00a0»')
    expect(renderPage(pdf, 1).ink(108 + 9 * 7 + 2, 70, 4, 13)).toBe(0)
    expect(pdfReport('pdffonts', pdf)).toContain('CourierPrime-Italic')
  })

  test('shows emphasis, also in Chinese, and no notes', async () => {
    const pdf = await fromFountain('!船\n\n!**船**\n\n!_a b_[[secret]]')
    const page = renderPage(pdf, 1)
    expect(page.ink(108, 94, 12, 13)).toBeGreaterThan(page.ink(108, 70, 12, 13) * 1.15)
    expect(page.ink(116, 128, 5, 3)).toBeGreaterThan(0.1)
    expect(pdfLines(pdf)[0].at(-1)).toBe('a b')
  })

  test('prints scene numbers in both margins and bookmarks every scene', async () => {
    const script = parseFountain(
      'INT. MILL - DAY #10#\n\nFlour.\n\n===\n\n.内景 茶馆 - 夜\n\nTea.\n\nEXT. DAM - DUSK #11#',
    )
    const pdf = await write(script)
    expect(pdfLines(pdf)[0][0]).toBe('10 INT. MILL - DAY 10')
    const opened = await open(pdf)
    const outline = await opened.getOutline()
    expect(outline.map((item) => item.title)).toEqual([
      '10. INT. MILL - DAY',
      '10A. 内景 茶馆 - 夜',
      '11. EXT. DAM - DUSK',
    ])
    expect(await opened.getPageIndex(outline[1].dest[0])).toBe(1)
    expect(pdfLines(await write({ ...script, settings: { showSceneNumbers: false } }))[0][0]).toBe('INT. MILL - DAY')
  })

  test('takes a watermark and A4', async () => {
    const script = { blocks: padding(1), settings: { paper: 'a4' } }
    const marked = await write(script, { watermark: '阿岚 (copy 7)' })
    expect(pdfReport('pdfinfo', marked)).toContain('(A4)')
    expect(renderPage(marked, 1).ink(200, 320, 200, 200)).toBeGreaterThan(0.003)
    expect(renderPage(await write(script), 1).ink(200, 320, 200, 200)).toBe(0)
  })

  test('a revised page has its header, asterisks and tint, and can be printed alone', async () => {
    const locked = withLockedPages(paginate({ blocks: padding(27 * 3) }))
    const added = { kind: 'action', runs: [{ text: 'New.', marks: { revision: 'pink' } }] }
    const blocks = locked.blocks.toSpliced(54, 0, plainBlock('action', 'Cut.', { revised: 'blue' }), added)
    const revisions = [
      { id: 'blue', name: 'Blue', color: '#ccddff' },
      { id: 'pink', name: 'Pink', color: '#ffdde5', date: '2027-03-04' },
    ]
    const script = { blocks, production: { pagesLocked: true, revisions } }
    const pdf = await write(script, { pages: ['2A'], tint: true })
    expect(pdfLines(pdf)).toEqual([['Pink 2027-03-04 2A.', 'Cut.', 'New. *']])
    expect(renderPage(pdf, 1).color(20, 20)).toBe('#ffdde5')
    expect(renderPage(pdf, 1).ink(558, 70, 7, 12)).toBeGreaterThan(0.02)
    expect(await (await open(pdf)).getPageLabels()).toEqual(['2A'])
    expect(pdfLines(await write(script, { pages: ['2A'], revisionMarks: false }))).toEqual([['2A.', 'Cut.', 'New.']])
  })
})
