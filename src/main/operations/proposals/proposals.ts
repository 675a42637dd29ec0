import { isDeepStrictEqual } from 'node:util'
import { finish, type Steps } from '@core/document/steps'
import type { Preview } from '@core/edits/preview'
import { aiMessages } from '@core/i18n/messages/ai'
import { translate } from '@core/i18n/translate'
import type { VersionReason } from '@core/project/version'
import { notFound, Refusal } from '@core/protocol/refusal'
import { findApp } from '../../store/apps'
import { findProject } from '../../store/projects'
import {
  findProposal,
  insertProposal,
  proposalPreviews,
  proposalsOfApp,
  proposalWork,
  updateProposal,
  type Batch,
  type ProposalRow,
} from '../../store/proposals'
import type { Call, OpenProject } from '../call'
import { hasLapsed } from '../expiry'
import { writeWithVersions, type ProposalContext, type ProposalKind, type Ready } from './proposal-kind'
import { PROPOSAL_KINDS } from './proposal-kinds'
import { isoTime, type Services } from '../services'

export const PROPOSAL_LIFE_MS = 30 * 60_000
/** A batch's id is its proposal's behind this, so that neither is taken for the other and one key finds both. */
const BATCH_PREFIX = 'b_'
const NOTICE_PAUSE_MS = 10_000

type Kinds = typeof PROPOSAL_KINDS
type KindName = keyof Kinds
type PayloadOf<Name extends KindName> = Parameters<Kinds[Name]['prepareApply']>[1]
type ResultOf<Work> = Work extends (...input: never[]) => Steps<infer Result> ? Result : never
type Written<Prepare> = ResultOf<Exclude<ResultOf<Prepare>, string>['write' & keyof Exclude<ResultOf<Prepare>, string>]>
type AppliedOf<Name extends KindName> =
  Written<Kinds[Name]['prepareApply']> extends { result: infer Result } ? Result : never
type UndoneOf<Name extends KindName> = Written<Kinds[Name]['prepareUndo']>

interface Proposal<Name extends KindName> {
  kind: Name
  project: OpenProject
  partId?: string
  summary?: string
  /** One for each edit. */
  previews: Preview[]
  payload: PayloadOf<Name>
}

/** The life of every proposal, whatever its kind and whoever calls: made, then applied or dismissed, then undone. */
export class Proposals {
  readonly #services: Services
  #notifiedAt = -Infinity

  constructor(services: Services) {
    this.#services = services
  }

  propose<Name extends KindName>(call: Call, proposal: Proposal<Name>) {
    const { project, previews } = proposal
    const row = this.#insert(call, proposal)
    this.#notify(row, project, previews.length)
    return { proposal_id: row.id, expires_at: isoTime(row.createdAt + PROPOSAL_LIFE_MS), previews }
  }

  /** For a change that needs no preview. From an app that may not apply, it waits in the AI panel, and only once. */
  applyAtOnce<Name extends KindName>(call: Call, proposal: Proposal<Name>) {
    const { kind, project, payload } = proposal
    if (!call.app || !this.needsApproval(call))
      return call.commit(() => finish(this.#apply(call, kind, this.#insert(call, proposal).id)))
    const { db } = this.#services
    const twin = proposalsOfApp(db, project.id, call.app.id).find(
      (row) => row.state === 'pending' && !this.hasExpired(row) && isDeepStrictEqual(proposalWork(db, row.id), payload),
    )
    return finish(this.#apply(call, kind, twin?.id ?? this.propose(call, proposal).proposal_id))
  }

  #insert(call: Call, { kind, project, partId, summary = '', previews, payload }: Proposal<KindName>): ProposalRow {
    const { db, events, newId, now } = this.#services
    const createdAt = now()
    const row: ProposalRow = {
      id: newId(),
      projectId: project.id,
      partId: partId ?? null,
      kind,
      appId: call.app?.id ?? '',
      appName: call.app?.name ?? '',
      summary,
      state: 'pending',
      waiting: false,
      createdAt,
      changedAt: createdAt,
      applied: null,
      undone: null,
    }
    call.commit(() => insertProposal(db, row, previews, payload))
    events.changed('proposals', project.id)
    return row
  }

  /** Without a `kind`, any will do. `edits` count from 1. */
  apply<Name extends KindName>(call: Call, kind: Name | undefined, id: string, edits?: number[]) {
    return this.#services.documents.changeInTurns(this.#apply(call, kind, id, edits))
  }

  undo<Name extends KindName>(call: Call, kind: Name | undefined, batchId: string) {
    return this.#services.documents.changeInTurns(this.#undo(call, kind, batchId))
  }

  *#apply<Name extends KindName>(call: Call, kind: Name | undefined, id: string, edits?: number[]) {
    type Result = AppliedOf<Name> & Batch & { version_id: string; note?: string }
    const { row, project } = this.#open(call, kind, id, 'proposal')
    if (row.state === 'undone') return { ...row.applied, note: 'This batch has since been undone.' } as Result
    if (row.applied) return row.applied as Result
    if (row.state === 'dismissed')
      throw new Refusal('mcp.proposalExpired', 'The writer dismissed this proposal. Ask what they would like instead.')
    if (this.hasExpired(row)) {
      const message = 'The proposal has expired: it lasts 30 minutes. Read the text again and make a new one.'
      throw new Refusal('mcp.proposalExpired', message)
    }
    this.#awaitApproval(call, row, 'Apply')

    const all = proposalPreviews(this.#services.db, id).map((_, at) => at)
    const chosen = all.filter((at) => edits?.includes(at + 1) ?? true)
    if (chosen.length === 0) throw new Refusal('mcp.invalidInput', 'The proposal has no such edit.')
    const ready = yield* this.#prepareApply(row, project, !call.app, chosen)
    const { versionIds, written } = yield* this.#write(ready, row, 'before_apply')
    const some = chosen.length < all.length && { applied_edits: chosen.map((at) => at + 1) }
    const applied = { batch_id: BATCH_PREFIX + id, ...written.result, version_id: versionIds[0], ...some }
    yield* this.#advance({ ...row, state: 'applied', applied }, written.undo)
    return applied as Result
  }

  *#undo<Name extends KindName>(call: Call, kind: Name | undefined, batchId: string): Steps<UndoneOf<Name>> {
    const id = proposalIdOf(batchId)
    const { row, project } = this.#open(call, kind, id, 'batch')
    if (row.undone) return row.undone as UndoneOf<Name>
    this.#awaitApproval(call, row, 'Undo')

    const ready = yield* kindOf(row).prepareUndo(this.#context(row, project, !call.app), yield* this.#work(row))
    if (typeof ready === 'string') {
      const versionId = row.applied!.version_id
      const advice = versionId
        ? `The text from before the batch is version ${versionId}, which the writer can restore in Scenaloom’s history. Or propose new edits.`
        : 'Propose new edits instead.'
      const message = `Undoing would destroy newer work, so nothing was changed. ${ready} ${advice}`
      throw new Refusal('mcp.undoConflict', message)
    }
    const { written: undone } = yield* this.#write(ready, row, 'before_undo')
    yield* this.#advance({ ...row, state: 'undone', undone }, null)
    return undone as UndoneOf<Name>
  }

  /** The writer's no to a proposal or to a request to undo it, or the taking back of that no. */
  setDismissed(call: Call, id: string, dismissed: boolean): void {
    const { row } = this.#open(call, undefined, id, 'proposal')
    this.#save({ ...row, waiting: false, state: row.applied ? row.state : dismissed ? 'dismissed' : 'pending' })
  }

  /** Reads the grant again, since the writer may have changed it while the call waited. */
  needsApproval({ app }: Call): boolean {
    return app !== undefined && (findApp(this.#services.db, app.id)?.approveInAppOnly ?? true)
  }

  hasExpired(row: ProposalRow): boolean {
    return hasLapsed(row.createdAt, PROPOSAL_LIFE_MS, this.#services.now())
  }

  /** Whether some edits of an open proposal, counted from 0, could be applied now. */
  *fits(
    row: ProposalRow,
    project: OpenProject,
    byWriter: boolean,
    chosen: number[],
    payload?: unknown,
  ): Steps<boolean> {
    try {
      yield* this.#prepareApply(row, project, byWriter, chosen, payload)
      return true
    } catch (error) {
      if (error instanceof Refusal) return false
      throw error
    }
  }

  *#prepareApply(row: ProposalRow, project: OpenProject, byWriter: boolean, chosen: number[], payload?: unknown) {
    const context = this.#context(row, project, byWriter)
    return yield* kindOf(row).prepareApply(context, payload ?? (yield* this.#work(row)), chosen)
  }

  /** It can be megabytes, so it takes a step of its own, as it does to write. */
  *#work({ id }: ProposalRow): Steps<unknown> {
    const work = proposalWork(this.#services.db, id)
    yield
    return work
  }

  #context({ partId, appName }: ProposalRow, project: OpenProject, byWriter: boolean): ProposalContext {
    return { services: this.#services, project, partId, author: appName, byWriter }
  }

  #open(call: Call, kind: KindName | undefined, id: string, what: 'proposal' | 'batch') {
    const row = findProposal(this.#services.db, id)
    const isOwn =
      row && (!call.app || call.app.id === row.appId) && call.sees(findProject(this.#services.db, row.projectId)!)
    if (!isOwn || (kind && kind !== row.kind) || (what === 'batch' && !row.applied))
      throw notFound(what, 'list_proposals gives this app’s own, with the kind of each.')
    return { row, project: call.project(row.projectId) }
  }

  #awaitApproval(call: Call, row: ProposalRow, button: 'Apply' | 'Undo'): void {
    if (!this.needsApproval(call)) return
    this.#save({ ...row, waiting: true })
    throw new Refusal(
      'mcp.approvalRequired',
      `The writer approves this app’s changes in Scenaloom only. This one is waiting in the AI panel: ask them to press ${button} there. list_proposals tells you when they have.`,
    )
  }

  #notify({ appName, summary, partId, createdAt }: ProposalRow, project: OpenProject, count: number): void {
    if (Math.abs(createdAt - this.#notifiedAt) < NOTICE_PAUSE_MS) return
    this.#notifiedAt = createdAt
    const { host } = this.#services
    const title = translate(host.locale(), aiMessages.proposes, { app: appName, count })
    host.notify({
      title,
      body: summary || project.title,
      place: { projectId: project.id, partId: partId ?? undefined },
    })
  }

  #write<Result>(ready: Ready<Result>, row: ProposalRow, reason: VersionReason) {
    return writeWithVersions(this.#services, ready, { reason, name: row.summary, author: row.appName })
  }

  *#advance(row: ProposalRow, work: unknown): Steps {
    yield
    const json = JSON.stringify(work)
    this.#services.documents.record(() => this.#save({ ...row, waiting: false, changedAt: this.#services.now() }, json))
    yield
  }

  #save(row: ProposalRow, workJson?: string): void {
    updateProposal(this.#services.db, row, workJson)
    this.#services.events.changed('proposals', row.projectId)
  }
}

export function proposalIdOf(batchId: string): string {
  return batchId.startsWith(BATCH_PREFIX) ? batchId.slice(BATCH_PREFIX.length) : ''
}

function kindOf(row: ProposalRow): ProposalKind {
  return PROPOSAL_KINDS[row.kind as KindName]
}
