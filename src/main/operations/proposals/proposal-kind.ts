import { mapInSteps, type Steps } from '@core/document/steps'
import type { VersionLabel } from '../../documents/versions'
import type { DocumentKey } from '../../store/updates'
import type { OpenProject } from '../call'
import type { Services } from '../services'

export interface ProposalContext {
  services: Services
  project: OpenProject
  /** The episode or chapter that the proposal was made for, if only one. */
  partId: string | null
  /** The name of the app that proposed it. */
  author: string
  /** The writer, who sees the live text, is held only to the edits' own lines. */
  byWriter: boolean
}

/** A change that has passed every check. */
export interface Ready<Result> {
  /** The episodes and chapters that it writes. Each is kept as a version first. */
  documents: DocumentKey[]
  /** Runs inside the change, and may write any document of the project. */
  write(): Steps<Result>
}

export function* writeWithVersions<Result>({ versions }: Services, ready: Ready<Result>, label: VersionLabel) {
  const versionIds = yield* mapInSteps(ready.documents, (key) => versions.keep(key, label))
  return { versionIds, written: yield* ready.write() }
}

/** What one kind of proposal adds to `Proposals`. No method changes anything. `Payload` and `Undo` are JSON. */
export interface ProposalKind<Payload = unknown, Undo = unknown, Applied = object, Undone = object> {
  /** Throws a refusal if the chosen edits, counted from 0, no longer fit. */
  prepareApply(
    context: ProposalContext,
    payload: Payload,
    chosen: number[],
  ): Steps<Ready<{ undo: Undo; result: Applied }>>
  /** Returns what stands in the way, as a sentence, if undoing would destroy newer work. */
  prepareUndo(context: ProposalContext, undo: Undo): Steps<Ready<Undone> | string>
}
