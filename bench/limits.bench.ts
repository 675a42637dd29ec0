// Gives the built command a file just past each limit on imports in docs/limits.md, and one at the limit, under a cap on memory and time.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { unzipSync } from 'fflate'
import { LIMITS, MEGABYTE } from '@formats/plumbing/limits'
import { docxOf, fdxOf, pdfOf, zipOf } from '@formats/testing/files'
import { epubOf } from '@formats/testing/novels'
import { Scenaloom } from '../e2e/support/scenaloom'
import type { Benchmark, Row } from './measure'

const HEAP_MEGABYTES = 512
/** What the app gives an import. */
const APP_HEAP_MEGABYTES = 2048
const CPU_SECONDS = 5
/** A PDF's pieces of text can be counted only by reading them. */
const PIECES_CPU_SECONDS = 30
const GIVE_UP_MS = 90_000
const WATCH = `setTimeout(() => process.exit(9), ${GIVE_UP_MS}).unref()
process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`

const over = (megabytes: number, filler = ' ') => Buffer.alloc(megabytes * MEGABYTE + 1, filler)
const nested = (tag: string, depth: number) => `<${tag}>`.repeat(depth) + `</${tag}>`.repeat(depth)
const emptyFiles = (count: number) =>
  zipOf(Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}`, ''])))
const json = (block: string, count: number) => `{"blocks":[${Array(count).fill(block).join()}]}`

/** Every page draws the same letters, each on a line of its own. */
function pdfOfPages(count: number, letters = 1): string {
  const ids = Array.from({ length: count }, (_, at) => at + 4)
  const drawing = `BT /F 12 Tf ${'1 0 0 1 108 700 Tm (a) Tj 1 0 0 1 108 100 Tm (b) Tj '.repeat(letters / 2 + 0.5)}ET`
  const page =
    '/MediaBox[0 0 612 792]/Contents 3 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>'
  return `%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Count ${count}/Kids[${ids.map((id) => `${id} 0 R`).join(' ')}]>>endobj
3 0 obj<</Length ${drawing.length}>>stream\n${drawing}\nendstream\nendobj
${ids.map((id) => `${id} 0 obj<</Type/Page/Parent 2 0 R${page}>>endobj`).join('\n')}
trailer<</Root 1 0 R>>\n%%EOF`
}

const { blocks, parts, xmlDepth } = LIMITS
const CASES: [name: string, content: () => string | Uint8Array, refusal: RegExp][] = [
  ['size.pdf', () => over(LIMITS.fileMegabytes), /limit is 200 MB/],
  ['size.fountain', () => over(LIMITS.textMegabytes), /limit is 20 MB/],
  ['size.json', () => over(LIMITS.textMegabytes), /limit is 20 MB/],
  ['size.fdx', () => over(LIMITS.xmlMegabytes), /limit is 64 MB/],
  ['lines.txt', () => '\n'.repeat(LIMITS.lines + 1), /1,000,000 lines/],
  ['emphasis.md', () => '*'.repeat(parts + 1), /2,000,000 parts/],
  ['elements.fdx', () => fdxOf('<a/>'.repeat(parts)), /2,000,000 parts/],
  ['values.json', () => json('0', parts + 1), /2,000,000 parts/],
  ['wrong-values.json', () => json('{}', parts / 2 - 9), /100,000 paragraphs/],
  ['depth.fdx', () => fdxOf(nested('a', xmlDepth - 1)), /200 levels/],
  ['depth.epub', () => epubOf([nested('div', xmlDepth)]), /200 levels/],
  ['depth.md', () => `${'>'.repeat(101)} a`, /100 levels/],
  ['entities.fdx', () => '<!DOCTYPE a [<!ENTITY b "bb">]><a>&b;</a>', /own XML entities/],
  ['unpacked.docx', () => zipOf({ 'word/document.xml': over(LIMITS.xmlMegabytes) }), /unpacked: the limit is 64 MB/],
  ['files.epub', () => emptyFiles(LIMITS.files + 1), /more than 20,000/],
  ['blocks.fountain', () => 'a\n\n'.repeat(blocks + 1), /100,000 paragraphs/],
  ['blocks.txt', () => 'It rained.\n\n'.repeat(blocks + 1), /100,000 paragraphs/],
  ['blocks.md', () => 'a\n\n'.repeat(blocks + 1), /100,000 paragraphs/],
  ['blocks.docx', () => docxOf('<w:p><w:r><w:t>a</w:t></w:r></w:p>'.repeat(blocks + 1)), /100,000 paragraphs/],
  // As many blocks as the other limits let through.
  ['most-blocks.fountain', () => 'A\na\n\n'.repeat(LIMITS.lines / 3 - 1), /100,000 paragraphs/],
  ['most-blocks.md', () => '# a\n'.repeat(LIMITS.lines - 1), /100,000 paragraphs/],
  ['most-blocks.fdx', () => fdxOf('<Paragraph/>'.repeat(parts - 9)), /100,000 paragraphs/],
  ['most-blocks.docx', () => docxOf('<w:p/>'.repeat(parts - 9)), /100,000 paragraphs/],
  ['most-blocks.epub', () => epubOf(['<p>a</p>'.repeat(parts - 9)]), /100,000 paragraphs/],
  ['chapters.md', () => '# One\n\na\n\n'.repeat(LIMITS.chapters + 1), /10,000 chapters/],
  ['pages.pdf', () => pdfOfPages(LIMITS.pages + 1), /2,000 pages/],
  ['pieces.pdf', () => pdfOfPages(LIMITS.pages, parts / LIMITS.pages + 2), /2,000,000 parts/],
  ['pieces-on-a-page.pdf', () => pdfOfPages(1, parts + 2), /2,000,000 parts/],
  [
    'unpacked.pdf',
    () => pdfOf(deflateSync(over(LIMITS.pdfMegabytes)), { filter: '/Filter/FlateDecode' }),
    /limit is 256 MB/,
  ],
]

const SCENE = '<Paragraph Type="Action"><Text>Rain.</Text></Paragraph>'
const PARAGRAPH = '<w:p><w:r><w:t>a</w:t></w:r></w:p>'
const filled = (content: string | Uint8Array, megabytes: number) => {
  const bytes = Buffer.alloc(megabytes * MEGABYTE, ' ')
  bytes.set(Buffer.from(content))
  return bytes
}
const ACCEPTED: [name: string, content: () => string | Uint8Array][] = [
  ['size.pdf', () => filled(pdfOfPages(1), LIMITS.fileMegabytes)],
  ['size.fountain', () => filled(`${'Rain. '.repeat(100)}\n\n`.repeat(34_000), LIMITS.textMegabytes)],
  ['size.json', () => filled(json('{"type":"action","text":"a"}', 1), LIMITS.textMegabytes)],
  ['size.fdx', () => filled(fdxOf(SCENE), LIMITS.xmlMegabytes)],
  ['lines.txt', () => `a${'\n'.repeat(LIMITS.lines)}`],
  ['emphasis.fountain', () => `${'*a* '.repeat(100)}\n\n`.repeat(parts / 200)],
  ['elements.fdx', () => fdxOf(SCENE + '<a/>'.repeat(parts - 9))],
  ['depth.fdx', () => fdxOf(SCENE + nested('a', xmlDepth - 2))],
  ['depth.md', () => `${'>'.repeat(100)} a`],
  ['unpacked.docx', () => docxOf(PARAGRAPH + ' '.repeat((LIMITS.xmlMegabytes - 1) * MEGABYTE))],
  ['files.docx', () => zipOf({ ...unzipSync(docxOf(PARAGRAPH)), ...unzipSync(emptyFiles(LIMITS.files - 9)) })],
  ['blocks.fountain', () => 'a\n\n'.repeat(blocks)],
  ['blocks.md', () => 'a\n\n'.repeat(blocks)],
  ['blocks.docx', () => docxOf(PARAGRAPH.repeat(blocks))],
  ['chapters.md', () => '# One\n\na\n\n'.repeat(LIMITS.chapters)],
  ['pages.pdf', () => pdfOfPages(LIMITS.pages)],
]

export default (async () => {
  const app = new Scenaloom({})
  const watcher = join(app.folder, 'watch.cjs')
  writeFileSync(watcher, WATCH)
  const rows: Row[] = []
  try {
    for (const [name, content, refusal] of [...CASES, ...ACCEPTED]) {
      writeFileSync(join(app.folder, name), content())
      const isQuick = refusal && !name.startsWith('pieces')
      const heap = isQuick ? HEAP_MEGABYTES : APP_HEAP_MEGABYTES
      const env = { NODE_OPTIONS: `--max-old-space-size=${heap} --require ${JSON.stringify(watcher)}` }
      const extension = /\.(md|txt|docx|epub)$/.test(name) ? '.txt' : '.fountain'
      const { code, stdout, stderr } = await app.command(['convert', name, `out${extension}`, '--force'], env)
      if (refusal ? !refusal.test(stderr) : code !== 0) {
        console.error(`${name} was not ${refusal ? 'refused as it should be' : 'accepted'}: ${stderr.slice(0, 300)}`)
        process.exitCode = 1
        continue
      }
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
        stdout.trim().split('\n').at(-1)!,
      ) as NodeJS.ResourceUsage
      const ours = (userCPUTime + systemCPUTime) / 1e6
      rows.push({
        name: `CPU to ${refusal ? 'refuse' : 'convert'} ${name} (${Math.round(maxRSS / 1024)} MB)`,
        unit: 's',
        ours,
        ...(refusal && { target: { atMost: isQuick ? CPU_SECONDS : PIECES_CPU_SECONDS } }),
      })
    }
  } finally {
    await app.dispose()
  }
  return rows
}) satisfies Benchmark
