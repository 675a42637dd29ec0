import { parse } from 'node:path'
import { idMaker } from '@core/document/ids'
import type { Manuscript } from '@core/document/manuscript'
import { oneLine } from '@core/document/one-line'
import { parseEmphasis } from '@core/fountain/emphasis'
import { buildProject } from '@core/project/build-project'
import { readManuscript } from '@formats/read'
import { readChosenFile } from './files'

interface ImportInput {
  path: string
  bytes?: Uint8Array
  type?: Manuscript['type']
}

/** Building the documents takes about as long as reading the file. */
const READING_SHARE = 0.6

export async function importManuscript({ path, bytes, type }: ImportInput, onProgress: (done: number) => void) {
  const { base, name } = parse(path)
  const { manuscript, warnings } = await readManuscript(bytes ?? (await readChosenFile(path)), base, {
    type,
    onProgress: (done) => onProgress(done * READING_SHARE),
  })
  const title = [...oneLine(titleOf(manuscript))].slice(0, 300).join('') || name
  const { author, language } = manuscript.type === 'novel' ? manuscript.novel : {}
  const info = { title, description: '', type: manuscript.type, series: false, author, language }
  return { project: buildProject(info, manuscript, idMaker(Math.random)), warnings }
}

function titleOf(manuscript: Manuscript): string {
  if (manuscript.type === 'novel') return manuscript.novel.title ?? ''
  const field = manuscript.screenplay.titlePage.fields.find(({ key }) => key.toLowerCase() === 'title')
  return parseEmphasis(field?.value ?? '')
    .map((run) => run.text)
    .join('')
}
