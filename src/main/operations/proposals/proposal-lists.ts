import { hasRole } from '@core/access/permissions'
import { pageOf } from '@core/protocol/paging'
import type { proposalContracts } from '@core/protocol/proposals'
import {
  deleteUnapplied,
  dismissPending,
  latestBatches,
  pendingProposals,
  proposalPreviews,
  proposalsOfApp,
  proposalWork,
  type ProposalRow,
} from '../../store/proposals'
import type { Call, Handlers } from '../call'
import { exportAuthorship } from './export-authorship'
import { PROPOSAL_LIFE_MS, Proposals } from './proposals'
import { isoTime, type Services } from '../services'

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
  const { db, events, lifetime, now } = services
  const proposals = new Proposals(services)
  lifetime.repeat(HOUR_MS, () => deleteUnapplied(db, now() - UNAPPLIED_KEPT_MS))

  const openProposals = (projectId: string) =>
    pendingProposals(db, projectId, now(), PROPOSAL_LIFE_MS, MOST_SHOWN_OF_AN_APP)

  /** Listing checks each open proposal against the text. */
  async function readAhead(call: Call, projectId: string) {
    for (const { id, partId } of openProposals(call.project(projectId).id))
      if (!partId) await proposals.readAhead(call, id)
    return call.project(projectId)
  }

  return {
    async list_proposals({ project_id, status, ...page }, call) {
      const project = await readAhead(call, project_id)
      const statusOf = (row: ProposalRow) => {
        if (row.state !== 'pending') return row.state
        if (proposals.hasExpired(row)) return 'expired'
        const all = proposalPreviews(db, row.id).map((_, at) => at)
        // What only the writer applies is as good as the writer would find it.
        return proposals.fits(row, project, !call.app || proposals.needsApproval(call), all) ? 'pending' : 'stale'
      }
      const rows = proposalsOfApp(db, project_id, call.app?.id ?? '').filter(
        (row) => !status || statusOf(row) === status,
      )
      const { items, ...more } = pageOf(rows, page, (row) => ({ ...describe(row), status: status ?? statusOf(row) }))
      return { proposals: items, ...more }
    },

    async review_proposals({ project_id, history }, call) {
      const project = await readAhead(call, project_id)
      // Those from before a role was lowered can be neither applied, dismissed nor undone.
      if (!hasRole(project.role, 'editor')) return { proposals: [], more: false }
      const batches = latestBatches(db, project_id, history + 1, now() - UPDATE_SHOWN_MS)
      const rows = [...openProposals(project_id), ...batches.slice(0, history)]
      const shown = rows.map((row) => {
        const payload = row.applied ? undefined : proposalWork(db, row.id)
        const intact = (at: number) => !row.applied && proposals.fits(row, project, true, [at], payload)
        return {
          ...describe(row),
          app: row.appName,
          part_id: row.partId ?? undefined,
          changed_at: isoTime(row.changedAt),
          waiting: row.waiting,
          edits: proposalPreviews(db, row.id).map((preview, at) => ({ ...preview, intact: intact(at) })),
          payload,
        }
      })
      return { proposals: shown, more: batches.length > history }
    },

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
