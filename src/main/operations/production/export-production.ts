import { existsSync } from 'node:fs'
import { dirname, join, parse } from 'node:path'
import type { z } from 'zod'
import { indexOf } from '@core/document/block-index'
import { productionOf } from '@core/document/stored-meta'
import { phrase } from '@core/i18n/message'
import { productionMessages as m } from '@core/i18n/messages/production'
import { translate } from '@core/i18n/translate'
import { pagesInSteps } from '@core/layout/document-pages'
import { revisedPages } from '@core/layout/revisions'
import type { productionContracts } from '@core/protocol/production'
import { Refusal } from '@core/protocol/refusal'
import { fileNameFor, saveChosenFile } from '../../tasks/files'
import type { Call } from '../call'
import { exportSource, exportTitle } from '../files/export-source'
import { findEpisode, openPart, readPart } from '../parts'
import type { Services } from '../services'
import { filterFor } from '../files/transfers'

type Request = z.output<(typeof productionContracts)['export_production']['input']>

export async function exportProduction(services: Services, request: Request, call: Call): Promise<{ paths: string[] }> {
  const { documents, host, transfers, runTask } = services
  const { project_id, episode_id, revision_id, scene_ids, names = [] } = request

  function* choose() {
    const project = call.project(project_id)
    const part = findEpisode(project, episode_id)
    yield* readPart(services, project, part)
    const { doc } = openPart(services, project, part)
    const pages = revision_id === undefined ? undefined : revisedPages(yield* pagesInSteps(doc), revision_id)
    const scenes = scene_ids?.map((id) => indexOf(doc).positionOf(id)).filter((position) => position >= 0)
    if (pages?.length === 0 || scenes?.length === 0)
      throw new Refusal('mcp.invalidInput', m.noPages.en, phrase(m.noPages))
    const set = productionOf(doc)?.revisions?.find(({ id }) => id === revision_id)
    const subtitle = scenes ? translate(host.locale(), m.sides) : set?.name
    return { project, pages, scenes, title: [exportTitle(project, episode_id), subtitle].filter(Boolean).join(' - ') }
  }

  function* read() {
    const { project, pages, scenes } = yield* choose()
    return { source: yield* exportSource(services, project, episode_id), pages, scenes }
  }

  const { title } = await documents.holdStill(choose())
  const chosen = await host.chooseSavePath({ name: fileNameFor(title, '.pdf'), filters: [filterFor('.pdf')] })
  if (!chosen) return { paths: [] }
  // Read once, after the dialog, so that every copy is of the same and latest text.
  const { source, pages, scenes } = await documents.holdStill(read())
  const options = {
    pages,
    scenes,
    tint: request.tint,
    revisionMarks: request.revision_marks,
    titlePage: request.title_page,
  }
  const watermarks = names.length > 0 ? [...new Set(names)] : [undefined]
  const paths: string[] = []
  await transfers.track('export', chosen, async ({ signal, onProgress }) => {
    for (const [done, watermark] of watermarks.entries()) {
      const task = { signal, onProgress: (part: number) => onProgress((done + part) / watermarks.length) }
      const bytes = await runTask(
        'exportManuscript',
        { source, format: '.pdf', options: { ...options, watermark } },
        task,
      )
      const path = watermark === undefined ? chosen : freePath(chosen, watermark)
      await saveChosenFile(path, bytes)
      paths.push(path)
    }
  })
  return { paths }
}

/** The writer was not asked about this file, so it never replaces one. */
function freePath(chosen: string, name: string): string {
  const stem = fileNameFor(`${[...parse(chosen).name].slice(0, 40).join('')} - ${name}`, '')
  for (let copy = 1; ; copy++) {
    const path = join(dirname(chosen), `${stem}${copy > 1 ? ` (${copy})` : ''}.pdf`)
    if (!existsSync(path)) return path
  }
}
