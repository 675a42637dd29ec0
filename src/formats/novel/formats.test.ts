import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import * as fc from 'fast-check'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { normalizeRuns } from '@core/document/runs'
import { Refusal } from '@core/protocol/refusal'
import { hasPoppler, pdfLines, renderPage } from '../pdf/testing/poppler'
import { docxOf } from '../testing/files'
import { temporaryFolder } from '../testing/folder'
import { epubOf, navPoint, readNovel, shapeOf, writeNovel } from '../testing/novels'

const paragraph = (...runs) => ({
  kind: 'paragraph',
  runs: runs.map((run) => (typeof run === 'string' ? { text: run } : run)),
})
const marked = (text, ...names) => ({ text, marks: Object.fromEntries(names.map((name) => [name, true])) })
const bookWith = (...blocks) => ({ title: 'Low Tide', chapters: [{ title: 'One', blocks }] })

const BOOK = {
  title: 'Low Tide: <a> & “b”',
  author: 'Oda Marsh',
  language: 'fr',
  frontMatter: [paragraph('For the ferrymen.')],
  chapters: [
    {
      title: 'The *Ferry* #',
      blocks: [
        paragraph('«\u00a0Tu ', marked('dors', 'italic'), '\u202f?\u00a0»'),
        paragraph('Frost.'),
        { kind: 'scene_break', runs: [] },
        plainBlock('heading', 'Dawn', { level: 1 }),
        plainBlock('quote', 'Low the tide,\nand long the night.'),
        paragraph(marked('a', 'bold', 'italic'), marked('b', 'underline'), marked('c', 'strike')),
        paragraph('1. <script>alert(1)</script> &amp; [a](b) _c_ \\'),
      ],
    },
    { title: '第二章', blocks: [paragraph('她', marked('“推开”', 'bold'), '了窗。'), paragraph('- 바다가 보인다.')] },
    { title: 'Unwritten', blocks: [] },
    { title: 'Thaw', blocks: [paragraph('Mud.'), paragraph('Dust.')] },
  ],
}

describe.each(['md', 'docx', 'epub'])('%s', (format) => {
  test.each([BOOK, bookWith(paragraph('Mud.'))])('keeps book %# through a round trip', async (book) => {
    const read = await readNovel(await writeNovel(book, format), `a.${format}`)
    expect(shapeOf(read)).toEqual(shapeOf(book))
    expect(read).toMatchObject({ title: book.title, ...(book.author && { author: book.author }) })
  })

  test('with bytes changed or cut out is read or refused', async () => {
    const whole = await writeNovel(BOOK, format)
    const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(40), async (at, length) => {
      const bytes = Buffer.concat([whole.subarray(0, at), whole.subarray(at + length)])
      const outcome = await readNovel(bytes, `a.${format}`, { type: 'novel' }).catch((error) => error)
      expect(outcome instanceof Refusal || Array.isArray(outcome.chapters)).toBe(true)
    })
    await fc.assert(property, { seed: 4, numRuns: 20 })
  })
})

test('notes stay out of what is handed in, and are comments in Markdown', async () => {
  const book = bookWith(paragraph(marked('check', 'note'), 'Mud ', marked('too', 'italic'), '.'))
  const through = async (format) => shapeOf(await readNovel(await writeNovel(book, format), `a.${format}`))[1][1]
  for (const format of ['docx', 'epub']) expect(await through(format)).toBe('Mud <italic>too</>.')
  expect(await through('md')).toBe('<note>check</>Mud <italic>too</>.')
})

test('any emphasis on any text comes back from Markdown', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab雨1.“”*_~<>&#\\[]`!-|+) '), minLength: 1, maxLength: 5 })
  const run = fc
    .tuple(text, fc.subarray(['bold', 'italic', 'strike', 'underline']))
    .map(([words, names]) => marked(words, ...names))
  const letters = (runs) => normalizeRuns(runs.map((one) => ({ ...one, text: one.text.replaceAll(' ', '') })))
  const property = fc.asyncProperty(fc.array(run, { minLength: 1, maxLength: 4 }), async (runs) => {
    const read = await readNovel(await writeNovel(bookWith(paragraph(...runs, 'z')), 'md'), 'a.md')
    expect(letters(read.chapters[0].blocks[0].runs)).toEqual(letters([...runs, { text: 'z' }]))
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test('Markdown as people write it', async () => {
  const novel = await readNovel(
    `# Low Tide\n\n## Part One\n\n### Ebb\n\n    Indented, and\nwrapped <sigh> [here](https://example.com). ![map](a.png)\n\n- Bonjour.\n\n[Oda]: no\n\n#### Later\n\n船来\n了。\n\n###\u00a0Flood\n\n| a | b |\n|---|---|\n| c | d |`,
    'a.MD',
  )
  expect(novel.title).toBe('Low Tide')
  expect(shapeOf(novel)).toEqual([
    [],
    ['Part One · Ebb', 'Indented, and wrapped <sigh> here.', '- Bonjour.', '[Oda]: no', '# Later', '船来了。'],
    ['Flood', 'a', 'b', 'c', 'd'],
  ])
  expect(novel.warnings.join()).toMatch(/Link addresses.*Pictures.*Tables/)
})

test('a Word file without styles has its chapters found by their words or their look', async () => {
  const p = (text, properties = '') => `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`
  const top = '<w:pageBreakBefore/><w:jc w:val="center"/>'
  const read = async (...body) => shapeOf(await readNovel(docxOf(body.join('')), 'a.docx')).slice(1)
  expect(await read(p('Chapter One'), p('Mud.'), p('#'), p(''), p('Chapter Two'), p('Dust.'))).toEqual([
    ['Chapter One', 'Mud.', '***'],
    ['Chapter Two', 'Dust.'],
  ])
  expect(await read(p('Ebb', top), p('Mud.'), p('Flood', top), p('Dust.'))).toEqual([
    ['Ebb', 'Mud.'],
    ['Flood', 'Dust.'],
  ])
})

test('an EPUB is divided by its table of contents, wherever its files end', async () => {
  const bodies = [
    '<p>All rights reserved.</p>',
    '<h1>Part One</h1><h2 id="a">Ebb</h2><p>Mud&nbsp;<span class="x i">and</span> <ruby>砂<rt>すな</rt></ruby></p>',
    '<p>More mud.</p><p><a id="b"/>Dust.<script>alert(1)</script></p><img src="a.png"/>',
  ]
  const contents =
    navPoint('Copyright', '0.xhtml') +
    navPoint('Part One', '1.xhtml', navPoint('Ebb', '1.xhtml#a') + navPoint('Flood', '2.xhtml#b'))
  const novel = await readNovel(epubOf(bodies, contents, { 'O/a.css': 'span.i { font-style: italic }' }), 'a.epub')
  expect(shapeOf(novel)).toEqual([
    ['All rights reserved.'],
    ['Part One · Ebb', 'Mud\u00a0<italic>and</> 砂', 'More mud.'],
    ['Flood', 'Dust.'],
  ])
  expect(novel.warnings).toEqual(['Pictures were left out (1).'])
})

const lockOn = (path) => ({ 'META-INF/encryption.xml': `<encryption><CipherReference URI="${path}"/></encryption>` })

test('scrambled fonts are no DRM', async () => {
  expect(shapeOf(await readNovel(epubOf(['Mud.'], '', lockOn('O/font.otf')), 'a.epub'))).toEqual([[], ['', 'Mud.']])
})

test.each([
  ['locked.epub', () => epubOf(['\x01'], '', lockOn('O/text%20files/0.xhtml')), /DRM/],
  ['cut.epub', () => epubOf(['Mud.']).subarray(0, 200), /damaged.*EPUB/],
  ['word.epub', () => docxOf(''), /damaged.*EPUB/],
  ['deep.epub', () => epubOf(['<div>'.repeat(100_000)]), /nested more than 200/],
  ['deep.md', () => `${'>'.repeat(5000)} Mud.`, /nested more than 100/],
  ['empty.md', () => '', /is empty/],
  ['huge.md', () => Buffer.alloc(21 * 2 ** 20, 'a'), /limit is 20 MB/],
  ['latin1.md', () => Buffer.from('Capítulo', 'latin1'), /not valid UTF-8.*Windows-1252/],
  ['many.md', () => '# a\nb\n'.repeat(10_001), /more than 10,000 chapters/],
])('%s is refused with its cause', async (name, content, cause) => {
  await expect(readNovel(content(), name)).rejects.toThrow(cause)
})

test('the DOCX is in standard manuscript format', async () => {
  const files = unzipSync(await writeNovel({ ...BOOK, title: 'Low Tide', language: 'en' }, 'docx'))
  const [styles, body, header] = ['styles', 'document', 'header1'].map((name) => strFromU8(files[`word/${name}.xml`]))
  expect(styles).toMatch(/<w:docDefaults>.*Times New Roman.*<w:sz w:val="24"\/>.*w:line="480".*<\/w:docDefaults>/)
  expect(styles).toContain('w:firstLine="720"')
  expect(body).toMatch(/w:w="12240".*w:top="1440" w:right="1440" w:bottom="1440" w:left="1440"/)
  expect(header).toMatch(/Marsh \/ LOW TIDE \/ .*PAGE/)
})

describe.skipIf(!hasPoppler)('the PDF', () => {
  test('has every word once and inside the margins, with each chapter on a new page', async () => {
    const words = Array.from({ length: 900 }, (_, at) => `w${at}`)
    const text = [paragraph(words.join(' ')), paragraph('x'.repeat(200)), paragraph('雨，'.repeat(90))]
    const pdf = await writeNovel(
      { ...BOOK, frontMatter: [], chapters: [{ title: '', blocks: text }, BOOK.chapters[0]] },
      'pdf',
    )
    const pages = pdfLines(pdf)
    expect(pages[1][0]).toBe('Chapitre 1')
    expect(pages.flat().join(' ').match(/w\d+/g)).toEqual(words)
    expect(pages.flat().join('').match(/x/g)).toHaveLength(200)
    expect(pages.flat().filter((line) => line.startsWith('，'))).toEqual([])
    expect(
      pages
        .at(-1)
        .slice(0, 2)
        .map((line) => line.replace(/\s/g, ' ')),
    ).toEqual(['The *Ferry* #', '« Tu dors ? »'])
    expect(renderPage(pdf, pages.length - 1).ink(380, 0, 50, 640)).toBe(0)
  })

  test('draws Chinese, Korean and French letters, each as itself', async () => {
    const letters = ['雨', '船', '바', '다', 'É', 'œ', '\u{10FFFD}']
    const pdf = await writeNovel(
      { language: 'en', chapters: [{ title: 'a', blocks: letters.map((letter) => plainBlock('quote', letter)) }] },
      'pdf',
    )
    const page = renderPage(pdf, 2)
    const boxes = letters.map((_, at) => [75, 189 + at * 24, 13, 14])
    for (const box of boxes.slice(0, -1)) expect(page.ink(...box)).toBeGreaterThan(0.04)
    // The last is in no font, so it shows what a missing glyph looks like.
    expect(new Set(boxes.map((box) => page.pixels(...box).join())).size).toBe(letters.length)
  })
})

async function saved(format) {
  const folder = temporaryFolder()
  writeFileSync(join(folder, `book.${format}`), await writeNovel(BOOK, format))
  return folder
}
const has = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0
// Debian's command is the jar itself, which runs alone only where the kernel has been told about jars.
const EPUBCHECK = existsSync('/usr/share/java/epubcheck.jar')
  ? 'java -XX:TieredStopAtLevel=1 -jar /usr/share/java/epubcheck.jar'
  : 'epubcheck'

test.skipIf(!has('epubcheck'))('the EPUB passes epubcheck', { timeout: 120_000 }, async () => {
  const { status, stdout, stderr } = spawnSync('sh', ['-c', `${EPUBCHECK} --failonwarnings book.epub`], {
    cwd: await saved('epub'),
    encoding: 'utf8',
  })
  expect(status, stdout + stderr).toBe(0)
})

test.skipIf(!has('soffice'))('LibreOffice opens the DOCX', { timeout: 120_000 }, async () => {
  const cwd = await saved('docx')
  const profile = `-env:UserInstallation=${pathToFileURL(join(cwd, 'profile')).href}`
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'txt:Text (encoded):UTF8', 'book.docx'], {
    cwd,
    stdio: 'ignore',
  })
  expect(readFileSync(join(cwd, 'book.txt'), 'utf8')).toMatch(
    /Oda Marsh[^]*«\u00a0Tu dors\u202f\?[^]*她“推开”了窗。[^]*Mud\.\s+Dust\.\s+FIN/,
  )
})
