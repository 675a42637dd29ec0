import { aiMessages as m } from '@core/i18n/messages/ai'
import { busyAppMessages } from '@core/i18n/messages/busy-apps'
import { historyNames } from '@core/i18n/messages/history-names'
import { uiMessages } from '@core/i18n/messages/ui'
import { phrase, type Phrase } from '@core/i18n/message'
import type { OutputOf } from '@core/protocol/operations'
import { Refusal } from '@core/protocol/refusal'
import { openVersion } from '../../data/history'
import { call, useOperation } from '../../data/operations'
import { rememberedStore, Store } from '../../data/store'
import { errorPhrase } from '../../ui/error-phrase'
import { showError, toast } from '../../ui/toast'

export type Proposal = OutputOf<'review_proposals'>['proposals'][number]
export type ProposedEdit = Proposal['edits'][number]

export const AI_TAB = 'ai'

/** For each proposal, the edits that the writer unticked, counted from 0. */
export const leftOutStore = new Store<Record<string, number[] | undefined>>({})
/** The edit that the page is to scroll to, as soon as it is drawn. */
export const soughtStore = new Store<{ proposalId: string; edit: number } | undefined>(undefined)
export const highlightStore = rememberedStore('highlight-ai-text', false)

/** The open proposals, then the latest batches. What an edit of the project showed may change with the project. */
export function useProposals(projectId: string, history: number) {
  const input = { project_id: projectId, history }
  return useOperation('review_proposals', input, ['proposals', 'projects'], { keepPrevious: true })
}

/** With one batch, since one that waits to be undone comes first among them. */
export function useOpenProposals(projectId: string): Proposal[] | undefined {
  return useProposals(projectId, 1).data?.proposals
}

export function needsWriter({ status, waiting }: Proposal): boolean {
  return status === 'pending' || waiting
}

/** The edits that Apply would take, counted from 0: those that still fit and are ticked. */
export function chosenEdits({ proposal_id, edits }: Proposal, leftOut = leftOutStore.get()): number[] {
  return [...edits.keys()].filter((at) => edits[at]!.intact && !leftOut[proposal_id]?.includes(at))
}

export function setChosen({ proposal_id }: Proposal, edit: number, chosen: boolean): void {
  const all = leftOutStore.get()
  const others = (all[proposal_id] ?? []).filter((at) => at !== edit)
  leftOutStore.set({ ...all, [proposal_id]: chosen ? others : [...others, edit] })
}

export function applyLabel({ edits }: Proposal, count: number): Phrase {
  const total = edits.length
  return phrase(total === 1 || count === 0 ? m.apply : count === total ? m.applyAll : m.applySome, { count, total })
}

export function applyProposal(proposal: Proposal): void {
  const edits = chosenEdits(proposal).map((at) => at + 1)
  call('apply_proposal', { proposal_id: proposal.proposal_id, edits }).then(
    ({ batch_id }) => toast(m.applied, { label: uiMessages.undo, onAction: () => undoBatch(batch_id) }),
    showError,
  )
}

export function undoBatch(batchId: string): void {
  call('undo_batch', { batch_id: batchId }).catch(async (error: unknown) => {
    const isConflict = error instanceof Refusal && error.code === 'mcp.undoConflict'
    const { version } = isConflict ? await call('find_batch_version', { batch_id: batchId }) : {}
    if (!version) return showError(error)
    const onAction = () => openVersion(version.project_id, version.part_id, version.version_id)
    toast(errorPhrase(error), { label: historyNames.showVersion, onAction })
  })
}

export function dismissProposal({ proposal_id, status }: Proposal): void {
  const reopen = () => call('reopen_proposals', { proposal_ids: [proposal_id] }).catch(showError)
  call('dismiss_proposal', { proposal_id }).then(
    () => status === 'pending' && toast(m.dismissed, { label: uiMessages.undo, onAction: reopen }),
    showError,
  )
}

export function dismissAll(projectId: string): void {
  call('dismiss_all_proposals', { project_id: projectId }).then((dismissed) => {
    const onAction = () => call('reopen_proposals', dismissed).catch(showError)
    toast(phrase(busyAppMessages.dismissedAll, { count: dismissed.proposal_ids.length }), {
      label: uiMessages.undo,
      onAction,
    })
  }, showError)
}

export function exportReport(projectId: string): void {
  call('export_authorship', { project_id: projectId }).then(({ path }) => path && toast(m.reportSaved), showError)
}
