import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { say } from '@core/i18n/translate'
import { readManuscript } from '../read'
import { writeManuscript } from '../write'

export const corpus = process.env.SCENALOOM_CORPUS

export const corpusBytes = (name) => readFileSync(join(corpus, name))

/** The corpus files whose path matches. None without a corpus. */
export const corpusFiles = (pattern) =>
  corpus
    ? readdirSync(corpus, { recursive: true, encoding: 'utf8' })
        .filter((name) => pattern.test(name))
        .sort()
    : []

/** Reads text or bytes as a screenplay, with its warnings in English. */
export async function readScript(content, name) {
  const bytes = typeof content === 'string' ? strToU8(content) : content
  const { manuscript, warnings } = await readManuscript(bytes, name, { type: 'screenplay' })
  return { ...manuscript.screenplay, warnings: warnings.map((warning) => say('en', warning)) }
}

export const readCorpus = (name) => readScript(corpusBytes(name), name)

export const writeScript = (screenplay, format, options) =>
  writeManuscript({ type: 'screenplay', screenplay: { titlePage: { fields: [] }, ...screenplay } }, format, options)

export const writeText = async (screenplay, format) => new TextDecoder().decode(await writeScript(screenplay, format))

export const throughFormat = async (screenplay, format) =>
  readScript(await writeScript(screenplay, format), `script.${format}`)

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]),
    ),
  )

export const fdxOf = (content, rest = '') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<FinalDraft DocumentType="Script" Version="5"><Content>${content}</Content>${rest}</FinalDraft>`

export const docxOf = (body, parts = {}) =>
  zipOf({ 'word/document.xml': `<w:document xmlns:w="w"><w:body>${body}</w:body></w:document>`, ...parts })

/** A PDF of one page with this content stream, whose font F is Courier. Readers rebuild the missing index. */
export function pdfOf(stream, { filter = '', trailer = '', font = '/Subtype/Type1/BaseFont/Courier' } = {}) {
  const head = `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F<</Type/Font${font}>>>>>>>>endobj
4 0 obj<</Length ${stream.length}${filter}>>stream\n`
  return Buffer.concat(
    [head, stream, `\nendstream\nendobj\ntrailer<</Root 1 0 R${trailer}>>\n%%EOF`].map((part) => Buffer.from(part)),
  )
}
