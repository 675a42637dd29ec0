// Gives the built command a file just past each limit of docs/limits.md, under a cap on memory and time.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { LIMITS, MEGABYTE } from '@formats/plumbing/limits'
import { docxOf, fdxOf, pdfOf, zipOf } from '@formats/testing/files'
import { epubOf } from '@formats/testing/novels'
import { Scenaloom } from '../e2e/support/scenaloom'
import type { Benchmark, Row } from './measure'

const HEAP_MEGABYTES = 512
const CPU_SECONDS = 5
const GIVE_UP_MS = 90_000
const WATCH = `setTimeout(() => process.exit(9), ${GIVE_UP_MS}).unref()
process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`

const over = (megabytes: number, filler = ' ') => Buffer.alloc(megabytes * MEGABYTE + 1, filler)
const nested = (tag: string, depth: number) => `<${tag}>`.repeat(depth) + `</${tag}>`.repeat(depth)
const emptyFiles = (count: number) =>
  zipOf(Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}`, ''])))
const json = (block: string, count: number) => `{"blocks":[${Array(count).fill(block).join()}]}`

function pdfOfPages(count: number): string {
  const ids = Array.from({ length: count }, (_, at) => at + 3)
  return `%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Count ${count}/Kids[${ids.map((id) => `${id} 0 R`).join(' ')}]>>endobj
${ids.map((id) => `${id} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]>>endobj`).join('\n')}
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
  [
    'unpacked.pdf',
    () => pdfOf(deflateSync(over(LIMITS.pdfMegabytes)), { filter: '/Filter/FlateDecode' }),
    /limit is 256 MB/,
  ],
]

export default (async () => {
  const app = new Scenaloom({})
  const watcher = join(app.folder, 'watch.cjs')
  writeFileSync(watcher, WATCH)
  const env = { NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES} --require ${JSON.stringify(watcher)}` }
  const rows: Row[] = []
  try {
    for (const [name, content, refusal] of CASES) {
      writeFileSync(join(app.folder, name), content())
      const { stdout, stderr } = await app.command(['convert', name, `out-${name}.docx`], env)
      if (!refusal.test(stderr)) {
        console.error(`${name} was not refused as it should be: ${stderr.slice(0, 300)}`)
        process.exitCode = 1
        continue
      }
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout) as NodeJS.ResourceUsage
      const ours = (userCPUTime + systemCPUTime) / 1e6
      rows.push({
        name: `CPU to refuse ${name} (${Math.round(maxRSS / 1024)} MB)`,
        unit: 's',
        ours,
        target: { atMost: CPU_SECONDS },
      })
    }
  } finally {
    await app.dispose()
  }
  return rows
}) satisfies Benchmark
