import { deflateSync } from 'node:zlib'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { outline } from '@core/fountain/testing/outline'
import { LOCALES } from '@core/i18n/locale'
import { say } from '@core/i18n/translate'
import { Refusal } from '@core/protocol/refusal'
import { readManuscript } from './read'
import { docxOf, fdxOf, pdfOf, readScript, throughFormat, writeScript, writeText, zipOf } from './testing/files'
import { epubOf, readNovel } from './testing/novels'
import { SAMPLE } from './testing/sample'

const MEGABYTE = 2 ** 20
const TEXT = 'INT. CAFÉ - NUIT\r\n\r\n@阿岚\r\n船来了。😀\r\n'
const utf16 = Buffer.from(`\uFEFF${TEXT}`, 'utf16le')

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', utf16],
  ['big-endian UTF-16', Buffer.from(utf16).swap16()],
])('%s reads the same, whatever the case of the extension', async (_name, bytes) => {
  expect(outline((await readScript(bytes, 'A.FOUNTAIN')).blocks)).toEqual([
    ['scene_heading', 'INT. CAFÉ - NUIT'],
    ['character', '阿岚'],
    ['dialogue', '船来了。😀'],
  ])
})

test('JSON has plain text without asides, and reads back', async () => {
  const script = await readScript(
    'Title: _Low_ Tide\nDraft Date: May\n\n[[alone]]\n\nOne[[x]].\n\n\nTwo.',
    'a.fountain',
  )
  expect(JSON.parse(await writeText(script, 'json'))).toMatchObject({
    title_page: { title: 'Low Tide', 'draft date': 'May' },
    blocks: [
      { type: 'action', text: 'One.' },
      { type: 'action', text: '' },
      { type: 'action', text: 'Two.' },
    ],
  })
  expect(await writeText(await throughFormat(SAMPLE, 'json'), 'json')).toBe(await writeText(SAMPLE, 'json'))
})

/** Changes a field in both of a zip's headers for its one file. */
function patchedZip(zip, offset, write) {
  const bytes = Buffer.from(zip)
  write(bytes, offset)
  write(bytes, bytes.lastIndexOf('PK\x01\x02') + offset + 2)
  return bytes
}

const compoundFile = (name) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(name, 'utf16le')])
const LOCK = `/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${'ab'.repeat(32)}>/U<${'cd'.repeat(32)}>>>/ID[<01><01>]`

test.each([
  ['a.pages', () => 'x', /cannot open “a.pages”. It reads .fountain/],
  ['latin1.fountain', () => Buffer.from('CAFÉ - NUIT', 'latin1'), /encoding is not valid UTF-8/],
  ['cut.fountain', () => utf16.subarray(0, -1), /encoding is not valid UTF-16LE/],
  ['unmarked.fountain', () => Buffer.from('Rain.', 'utf16le'), /UTF-16 without a byte order mark/],
  ['huge.fountain', () => Buffer.alloc(21 * MEGABYTE, 'a'), /limit is 20 MB/],
  ['lines.txt', () => '\n'.repeat(1_000_001), /more than 1,000,000 lines/],
  ['blocks.fountain', () => 'a\n\n'.repeat(100_001), /more than 100,000 paragraphs/],
  // Refused by their count, before the damage in them is reached.
  ['blocks.fdx', () => '<Paragraph>'.repeat(200_001), /more than 100,000 paragraphs/],
  ['blocks.docx', () => docxOf('<w:p>'.repeat(200_001)), /more than 100,000 paragraphs/],
  ['blocks.json', () => JSON.stringify({ blocks: Array(100_001).fill(0) }), /more than 100,000 paragraphs/],
  ['empty.fdx', () => '', /is empty/],
  ['cut.fdx', () => fdxOf('').slice(0, -9), /damaged.*line 2/],
  ['other.fdx', () => '<html/>', /not a Final Draft/],
  ['laughs.fdx', () => '<!DOCTYPE a [<!ENTITY b "bb">]><a>&b;</a>', /own XML entities/],
  ['deep.fdx', () => fdxOf('<a>'.repeat(50_000) + '</a>'.repeat(50_000)), /more than 200 levels/],
  ['cut.json', () => '{"blocks": [', /damaged/],
  ['wrong.json', () => '{"blocks": [{"type": "song", "text": ""}]}', /blocks\[0\].type/],
  ['cut.docx', () => docxOf('').subarray(0, 99), /damaged/],
  ['locked.docx', () => compoundFile('EncryptedPackage'), /encrypted with a password/],
  ['old.docx', () => compoundFile('WordDocument'), /old Word file/],
  [
    'bomb.docx',
    () => patchedZip(docxOf(''), 22, (bytes, at) => bytes.writeUInt32LE(2 ** 31, at)),
    /too large once unpacked/,
  ],
  [
    'lying.docx',
    () => patchedZip(docxOf(' '.repeat(MEGABYTE)), 22, (bytes, at) => bytes.writeUInt32LE(99, at)),
    /damaged/,
  ],
  [
    'locked.fadein',
    () => patchedZip(zipOf({ 'document.xml': '<a/>' }), 6, (bytes, at) => bytes.writeUInt8(1, at)),
    /encrypted/,
  ],
  ['other.fadein', () => docxOf(''), /not a Fade In file/],
  ['text.pdf', () => 'Rain.', /not a PDF file/],
  ['scan.pdf', () => pdfOf('0 0 612 792 re f'), /scanned/],
  ['locked.pdf', () => pdfOf('', { trailer: LOCK }), /encrypted with a password/],
  [
    'bomb.pdf',
    () =>
      pdfOf(deflateSync(deflateSync(Buffer.alloc(257 * MEGABYTE), { level: 1 })), {
        filter: '/Filter[/FlateDecode/FlateDecode]',
      }),
    /too large once unpacked/,
  ],
])('%s is refused with its cause, in every language', async (name, content, cause) => {
  const refusal = await readScript(content(), name).catch((error) => error)
  expect(refusal).toBeInstanceOf(Refusal)
  expect(refusal.message).toMatch(cause)
  expect(new Set(LOCALES.map((locale) => say(locale, refusal.phrase))).size).toBe(LOCALES.length)
})

test.each([
  ['a.md', () => `${'# a\n'.repeat(200_001)}${'>'.repeat(101)}`],
  ['a.epub', () => epubOf(['<hr/>'.repeat(100_002) + '<div>'.repeat(201)])],
])('%s is refused for its paragraphs before its too deep end is read', async (name, content) => {
  await expect(readNovel(content(), name)).rejects.toThrow(/more than 100,000 paragraphs/)
})

test('a format that cannot hold the manuscript is refused', async () => {
  await expect(readManuscript(Buffer.from(TEXT), 'a.fdx', { type: 'novel' })).rejects.toThrow(
    /cannot be read as a novel/,
  )
  await expect(writeScript(SAMPLE, 'out.mp3')).rejects.toThrow(/cannot be saved as “.mp3”/)
})

test('a long import reports progress and stops when told to', async () => {
  const onProgress = () => {
    throw new Error('Cancelled')
  }
  await expect(readManuscript(await writeScript(SAMPLE, 'pdf'), 'a.pdf', { onProgress })).rejects.toThrow('Cancelled')
})

describe('a file with bytes changed or cut out', () => {
  test.each(['fdx', 'json', 'docx', 'pdf'])('is read or refused, as %s', async (format) => {
    const whole = await writeScript(SAMPLE, format)
    const damage = fc.tuple(fc.nat(whole.length - 1), fc.nat(40), fc.constantFrom('', '"', '<', '-', '9', '\0'))
    const property = fc.asyncProperty(damage, async ([at, length, filler]) => {
      const bytes = Buffer.concat([whole.subarray(0, at), Buffer.from(filler), whole.subarray(at + length)])
      const outcome = await readScript(bytes, `a.${format}`).catch((error) => error)
      expect(outcome instanceof Refusal || Array.isArray(outcome.blocks)).toBe(true)
    })
    await fc.assert(property, { seed: 4, numRuns: 20 })
  })
})
