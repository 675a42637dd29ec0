import { hasRole } from '@core/access/permissions'
import type { Steps } from '@core/document/steps'
import type { InputOf } from '@core/protocol/operations'
import { pageOf } from '@core/protocol/paging'
import type { proposalContracts } from '@core/protocol/proposals'
import {
  deleteUnapplied,
  dismissPending,
  latestBatches,
  pendingProposals,
  proposalPreviews,
  proposalsOfApp,
  proposalWorkJson,
  type ProposalRow,
} from '../../store/proposals'
import type { Call, Handlers, OpenProject } from '../call'
import { exportAuthorship } from './export-authorship'
import { PROPOSAL_LIFE_MS, Proposals } from './proposals'
import { isoTime, type Services } from '../services'

type Status = NonNullable<InputOf<'list_proposals'>['status']>

const HOUR_MS = 3_600_000
const UPDATE_SHOWN_MS = 24 * HOUR_MS
const UNAPPLIED_KEPT_MS = 7 * 24 * HOUR_MS
/** An app that proposes in a loop must not bury the window. The rest move up as these are dealt with. */
const MOST_SHOWN_OF_AN_APP = 20

function describe({ id, kind, state, summary, createdAt, applied }: ProposalRow) {
  return {
    proposal_id: id,
    kind,
    status: state,
    summary,
    created_at: isoTime(createdAt),
    expires_at: isoTime(createdAt + PROPOSAL_LIFE_MS),
    ...(applied && { batch_id: applied.batch_id }),
    ...(applied?.applied_edits && { applied_edits: applied.applied_edits }),
  }
}

export function proposalHandlers(services: Services): Handlers<typeof proposalContracts> {
  const { db, documents, events, lifetime, now } = services
  const proposals = new Proposals(services)
  lifetime.repeat(HOUR_MS, () => deleteUnapplied(db, now() - UNAPPLIED_KEPT_MS))

  function* statusOf(row: ProposalRow, project: OpenProject, call: Call): Steps<Status> {
    if (row.state !== 'pending') return row.state
    if (proposals.hasExpired(row)) return 'expired'
    const all = proposalPreviews(db, row.id).map((_, at) => at)
    // What only the writer applies is as good as the writer would find it.
    return (yield* proposals.fits(row, project, !call.app || proposals.needsApproval(call), all)) ? 'pending' : 'stale'
  }

  function* listOwn({ project_id, status, ...page }: InputOf<'list_proposals'>, call: Call) {
    const project = call.project(project_id)
    const rows = []
    for (const row of proposalsOfApp(db, project_id, call.app?.id ?? ''))
      if (!status || (yield* statusOf(row, project, call)) === status) rows.push(row)
    const byId = new Map(rows.map((row) => [row.id, row]))
    const { items, ...more } = pageOf(rows, page, describe)
    const listed = []
    for (const item of items)
      listed.push({ ...item, status: status ?? (yield* statusOf(byId.get(item.proposal_id)!, project, call)) })
    return { proposals: listed, ...more }
  }

  function* review(projectId: string, history: number, call: Call) {
    const project = call.project(projectId)
    // Those from before a role was lowered can be neither applied, dismissed nor undone.
    if (!hasRole(project.role, 'editor')) return { proposals: [], more: false }
    const batches = latestBatches(db, projectId, history + 1, now() - UPDATE_SHOWN_MS)
    const open = pendingProposals(db, projectId, now(), PROPOSAL_LIFE_MS, MOST_SHOWN_OF_AN_APP)
    const shown = []
    for (const row of [...open, ...batches.slice(0, history)]) {
      const payload = row.applied ? undefined : proposalWorkJson(db, row.id)
      const work: unknown = payload && JSON.parse(payload)
      const edits = []
      for (const [at, preview] of proposalPreviews(db, row.id).entries()) {
        yield
        edits.push({ ...preview, intact: !row.applied && (yield* proposals.fits(row, project, true, [at], work)) })
      }
      const about = { app: row.appName, part_id: row.partId ?? undefined, changed_at: isoTime(row.changedAt) }
      shown.push({ ...describe(row), ...about, waiting: row.waiting, edits, payload })
    }
    return { proposals: shown, more: batches.length > history }
  }

  return {
    list_proposals: (input, call) => documents.holdStill(listOwn(input, call)),
    review_proposals: ({ project_id, history }, call) => documents.holdStill(review(project_id, history, call)),

    apply_proposal: ({ proposal_id, edits }, call) => proposals.apply(call, undefined, proposal_id, edits),
    export_authorship: ({ project_id }, call) => exportAuthorship(services, call, project_id),
    async undo_batch({ batch_id }, call) {
      await proposals.undo(call, undefined, batch_id)
      return {}
    },
    dismiss_proposal({ proposal_id }, call) {
      proposals.setDismissed(call, proposal_id, true)
      return {}
    },
    dismiss_all_proposals({ project_id }, call) {
      const proposal_ids = dismissPending(db, call.project(project_id).id, now(), PROPOSAL_LIFE_MS)
      events.changed('proposals', project_id)
      return { proposal_ids }
    },
    reopen_proposals({ proposal_ids }, call) {
      call.commit(() => proposal_ids.forEach((id) => proposals.setDismissed(call, id, false)))
      return {}
    },
  }
}
