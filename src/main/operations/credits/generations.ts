import { isUnderWay } from '@core/generation/kinds'
import { phrase } from '@core/i18n/message'
import { spendingMessages } from '@core/i18n/messages/spending'
import { say } from '@core/i18n/translate'
import type { GalleryItem, generationContracts, GenerationRequest, SpokenLine } from '@core/protocol/generations'
import { pageOf } from '@core/protocol/paging'
import { notFound, Refusal } from '@core/protocol/refusal'
import { creditsFor } from '../../generation/models'
import { problemPhrase } from '../../generation/order'
import { destinationName } from '../../generation/providers'
import { assetPath } from '../../store/assets'
import {
  findGeneration,
  generationIds,
  generationsOf,
  insertQuote,
  updateGeneration,
  type GenerationRow,
} from '../../store/generations'
import { balanceOf, refundCharge } from '../../store/ledger'
import { allProjects, findProject } from '../../store/projects'
import type { Call, Handlers } from '../call'
import { buildOrder, chooseModel } from './generation-order'
import { ResultLinks } from './result-links'
import { isoTime, type Services } from '../services'
import { withScriptsRead } from '../story/entities'
import { generationStarter, QUOTE_MS } from './start-generation'

const UNSETTLED = ' It is not sent again. The writer settles its credits under Credits in Scenaloom.'

function summaryOf(row: GenerationRow) {
  const { id, project_id, kind, subject, status, progress, credits, refunded, outcome_unknown, problem_json } = row
  return {
    generation_id: id,
    project_id,
    kind,
    subject,
    status,
    progress,
    credits,
    refunded,
    ...(outcome_unknown && { outcome_unknown: true }),
    ...(problem_json && { error: say('en', problemPhrase(problem_json)) + (outcome_unknown ? UNSETTLED : '') }),
    created_at: isoTime(row.created_at),
  }
}

function galleryItemOf(row: GenerationRow): GalleryItem {
  return {
    ...summaryOf(row),
    request: JSON.parse(row.request_json) as GenerationRequest,
    app: row.app_name ?? undefined,
    cancelling: isUnderWay(row.status) && (row.cancel === 'wanted' || row.cancel === 'asked'),
    ...(row.problem_json && { problem: problemPhrase(row.problem_json) }),
    ...(row.asset_hash && { asset: { hash: row.asset_hash, media_type: row.media_type! } }),
    ...(row.lines_json && { lines: JSON.parse(row.lines_json) as SpokenLine[] }),
  }
}

function cancelNote({ status, cancel, phase }: GenerationRow): string | undefined {
  if (status === 'Cancelled') return undefined
  if (status === 'Completed') return 'It could not be stopped: it has finished, and the charge stands.'
  if (status === 'Failed') return 'It has already failed. get_generation says why.'
  if (cancel === 'refused' || phase === 'submitting')
    return 'The request that is under way cannot be stopped. If the job finishes, the charge stands.'
  return 'The provider has yet to confirm, and the job may still finish. The credits come back if it stops. Check with get_generation.'
}

export function generationHandlers(services: Services): Handlers<typeof generationContracts> {
  const { db, providers, jobs, events, host, now, newId } = services
  const links = new ResultLinks(services)

  function reach(id: string, call: Call): GenerationRow {
    const row = findGeneration(db, id)
    if (!row || row.dismissed || !call.sees(findProject(db, row.project_id)!))
      throw notFound('generation', 'Call list_generations for those that are.')
    call.project(row.project_id)
    return row
  }

  return {
    async quote_generation(request, call) {
      const { project_id } = request
      const project = await withScriptsRead(services, call, project_id)
      const settings = providers.settings()
      const model = chooseModel(services, settings, request)
      const order = buildOrder(services, settings, project, request, model)
      await providers.checkPrice(settings, model)

      call.project(project_id)
      const { prompt, options = {} } = order.request
      const credits = creditsFor(providers.priceOf(settings, model), order.units, options.sound)
      const [id, expires_at] = [newId(), now() + QUOTE_MS]
      insertQuote(db, {
        id,
        caller: call.app?.id ?? 'writer',
        project_id,
        credits,
        expires_at,
        order_json: JSON.stringify(order),
      })
      return {
        quote_id: id,
        credits,
        balance_after: balanceOf(db) - credits,
        expires_at: isoTime(expires_at),
        subject: order.subject,
        provider: destinationName(order.destination),
        model: model.id,
        prompt,
        options,
      }
    },

    start_generation: generationStarter(services),

    async cancel_generation({ generation_id }, call) {
      if (isUnderWay(reach(generation_id, call).status)) await jobs.cancel(generation_id)
      const row = reach(generation_id, call)
      events.changed('generations', row.project_id)
      return { status: row.status, refunded: row.refunded, note: cancelNote(row) }
    },

    async list_generations({ project_id, status, ...paging }, call) {
      const linkTo = await links.forApp(call.app?.id)
      const projects =
        project_id === undefined ? allProjects(db).filter((project) => call.sees(project)) : [call.project(project_id)]
      const seen = new Set(projects.map(({ id }) => id))
      const ids = generationIds(db, status).filter((row) => seen.has(row.project_id))
      const { items, next_cursor } = pageOf(ids, paging, ({ id }) => {
        const row = findGeneration(db, id)!
        return { ...summaryOf(row), result_url: linkTo(row) }
      })
      return { generations: items, next_cursor }
    },

    async get_generation({ generation_id }, call) {
      const linkTo = await links.forApp(call.app?.id)
      const row = reach(generation_id, call)
      const preview = row.media_type?.startsWith('image/') ? host.previewOf(assetPath(db, row.asset_hash!)) : undefined
      return {
        ...summaryOf(row),
        result_url: linkTo(row),
        media_type: row.media_type ?? undefined,
        images: preview && [preview],
      }
    },

    list_gallery({ project_id, kind, entity_id }, call) {
      const items = generationsOf(db, call.project(project_id).id, kind).map(galleryItemOf)
      return { generations: items.filter(({ request }) => entity_id === undefined || request.entity_id === entity_id) }
    },

    dismiss_generation({ generation_id }, call) {
      const { status, project_id } = reach(generation_id, call)
      if (isUnderWay(status))
        throw new Refusal('mcp.invalidInput', 'It is still under way.', phrase(spendingMessages.stillUnderWay))
      updateGeneration(db, generation_id, { dismissed: 1 })
      events.changed('generations', project_id)
      return {}
    },

    // The credits are this computer's, so neither the role in the project nor a dismissal stands in the way.
    settle_generation({ generation_id, billed }) {
      const row = findGeneration(db, generation_id)
      if (!row?.outcome_unknown) throw notFound('unsettled generation', 'It may be settled already.')
      db.transaction(() => {
        if (!billed) refundCharge(db, generation_id, now(), row.step > 0)
        updateGeneration(db, generation_id, { outcome_unknown: 0 })
      })
      events.changed('credits')
      events.changed('generations', row.project_id)
      return {}
    },
  }
}
