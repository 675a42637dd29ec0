import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readManuscript } from '../read'
import { writeManuscript } from '../write'
import { hasPoppler, pdfLines } from './testing/poppler'

const corpus = process.env.SCENALOOM_CORPUS
const file = (name) => readFileSync(join(corpus, 'final-draft', name))
const convert = async (name, format) => writeManuscript((await readManuscript(file(name), name, {})).manuscript, format)

describe.skipIf(!corpus)('scripts that Final Draft paginated', () => {
  test.each(['vikings', 'mostly-genius'])('every page of %s starts where it does there', async (name) => {
    const { pages } = JSON.parse(new TextDecoder().decode(await convert(`${name}.fdx`, 'json')))
    const theirs = JSON.parse(file(`${name}.pages.json`).toString())
    expect(pages).toEqual(theirs.map((start, page) => ({ label: String(page + 1), ...start })))
  })

  test.skipIf(!hasPoppler).each([
    ['mostly-genius.fdx', 'mostly-genius.pdf'],
    ['title-page-cast-page.fdx', 'title-page-cast-page-reference.pdf'],
    ['title-pages-multi.fdx', 'title-pages-multi-reference.pdf'],
  ])('%s prints the lines of Final Draft’s PDF', async (source, reference) => {
    // Headers of an FDX are not carried over, so a second title page lacks its number.
    const theirs = pdfLines(file(reference)).map((lines) => lines.filter((line) => line !== 'ii'))
    // One of them ends with an empty paragraph, which opens a page that its PDF leaves out.
    const ours = pdfLines(await convert(source, 'pdf')).filter(
      (lines, page) => page < theirs.length || lines.length > 2,
    )
    expect(ours).toEqual(theirs)
  })
})
