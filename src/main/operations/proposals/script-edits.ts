import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { blockHash } from '@core/document/hash'
import { sceneAt } from '@core/document/scenes'
import type { Steps } from '@core/document/steps'
import { applyInSteps } from '@core/edits/apply'
import { LineChanged, planScriptEdits, type Planning } from '@core/edits/script-ops'
import { planIsIntact, scriptChanges, type ScriptPayload, type ScriptPlan } from '@core/edits/script-plan'
import { planUndo, type UndoRecord } from '@core/edits/undo'
import { beatsOf } from '@core/project/beats'
import type { ScriptEdit } from '@core/protocol/edits'
import { notFound, Refusal } from '@core/protocol/refusal'
import { findEpisode, hashPart } from '../parts'
import type { ProposalContext, ProposalKind } from './proposal-kind'

interface ScriptUndo {
  blocks: UndoRecord
  beats: NonNullable<ScriptPlan['beat']>[]
}

function scriptChanged(when: 'since it was read' | 'after the proposal', hash: string, intact: boolean): Refusal {
  const advice = intact
    ? 'The lines that these edits touch are intact: propose the same edits with that document_hash and guard: "lines", which lets the writer type elsewhere.'
    : 'Lines that these edits touch have changed too, so guard: "lines" would not help: call read_script and propose anew.'
  const message = `The script changed ${when}, so nothing was done. Its document_hash is now ${hash}. ${advice}`
  return new Refusal('mcp.scriptChanged', message)
}

/** Plans edits that were written for the script as it was at `readHash`. */
export function* planForScript(
  edits: ScriptEdit[],
  readHash: string,
  linesOnly: boolean,
  planning: Planning,
): Steps<ScriptPayload> {
  const { index } = planning
  const current = readHash === index.hash
  let plans: ScriptPlan[]
  try {
    plans = yield* planScriptEdits(edits, planning)
  } catch (error) {
    if (current && error instanceof LineChanged && error.gone)
      throw notFound(`line (${error.nodeId})`, 'read_script gives each line’s node_id.')
    if (error instanceof LineChanged || (error instanceof Refusal && !current && !linesOnly))
      throw scriptChanged('since it was read', index.hash, false)
    throw error
  }
  const intact = current || plans.every((plan) => wasAsPlanned(index.blocksAt(readHash), plan))
  if (!intact || (!current && !linesOnly)) throw scriptChanged('since it was read', index.hash, intact)
  return { plans, ...(!linesOnly && { documentHash: readHash }) }
}

/** An edit gives the hash of its first line only. The others are compared with what was read, while that is remembered. */
function wasAsPlanned(read: readonly Block[] | undefined, { lines, span }: ScriptPlan): boolean {
  if (!read) return true
  const positions = new Map(read.map((block, position) => [block.id, position]))
  const same = lines.every(({ id, hash }) => positions.has(id) && blockHash(read[positions.get(id)!]!) === hash)
  if (!same || !span) return same
  const start = positions.get(span.ids[0]!)!
  const sceneGrew = span.scene && sceneAt(read, start)?.end !== start + span.ids.length
  return !sceneGrew && span.ids.every((id, at) => read[start + at]?.id === id)
}

const episodeOf = ({ services, project, partId }: ProposalContext) =>
  hashPart(services, project, findEpisode(project, partId!))

export const scriptProposal = {
  *prepareApply(context, { plans: all, documentHash }, chosen) {
    const { project, author, byWriter } = context
    const episode = yield* episodeOf(context)
    const index = indexOf(episode.doc)
    const plans = chosen.map((at) => all[at]!)
    let intact = true
    for (const plan of plans) intact &&= yield* planIsIntact(index, plan)
    if (!intact || (!byWriter && documentHash !== undefined && documentHash !== index.hash))
      throw scriptChanged('after the proposal', index.hash, intact)
    return {
      documents: [episode],
      *write() {
        const blocks = yield* applyInSteps(episode.doc, yield* scriptChanges(index, plans, author))
        const beats = plans.flatMap((plan) => plan.beat ?? [])
        for (const { id, ...fields } of beats) beatsOf(project.doc).insert(id, { ...fields, episodeId: episode.id })
        const result = {
          document_hash: yield* index.hashInSteps(),
          ...(beats.length > 0 && { beat_ids: beats.map(({ id }) => id) }),
        }
        return { undo: { blocks, beats }, result }
      },
    }
  },

  *prepareUndo(context, undo) {
    const episode = yield* episodeOf(context)
    const changes = yield* planUndo(episode.doc, undo.blocks)
    if (!changes) return 'One of the batch’s own lines has since been edited or removed.'
    const beats = beatsOf(context.project.doc)
    for (const added of undo.beats) {
      const { title, text } = beats.get(added.id) ?? added
      if (title !== added.title || text !== added.text) return 'Someone has written in a beat that the batch added.'
    }
    return {
      documents: [episode],
      *write() {
        yield* applyInSteps(episode.doc, changes)
        for (const { id } of undo.beats) beats.remove(id)
        return { document_hash: yield* indexOf(episode.doc).hashInSteps() }
      },
    }
  },
} satisfies ProposalKind<ScriptPayload, ScriptUndo>
