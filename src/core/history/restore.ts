import type * as Y from 'yjs'
import type { Block, Marks, Run } from '../document/block'
import { indexOf } from '../document/block-index'
import { normalizeRuns, printedText, sliceRuns, storedText } from '../document/runs'
import { sharedEnds } from '../document/shared-ends'
import { mapInSteps, type Steps } from '../document/steps'
import { writeScriptMeta } from '../document/stored-meta'
import { applyInSteps } from '../edits/apply'
import { changesToMatch } from '../edits/blocks'
import { diffWords } from '../edits/word-diff'
import { withAttrs } from '../production/attrs'
import { snapshotOf, type Snapshot } from '../project/version'
import { compareScenes, partnersOf, readsAlike, type ComparedScene } from './compare'

/**
 * Makes the text, or the one scene of `compareScenes` with this id, what it was in `version`, by the least edit. Page
 * setup and production state stay as they are now. Returns what writes it, or nothing if there is no such scene.
 */
export function* planRestore(doc: Y.Doc, version: Snapshot, newId: () => string, sceneId?: string) {
  const now = snapshotOf(doc)
  const scope =
    sceneId === undefined
      ? { before: version.blocks, after: now.blocks, position: 0 }
      : findScene(compareScenes(version.blocks, now.blocks), sceneId)
  if (!scope) return undefined
  const { before, after, position } = scope
  const [head, tail] = sharedEnds(before, after, (a, b) => a.id === b.id && readsAlike(a, b))
  const middle = (blocks: readonly Block[]) => blocks.slice(head, blocks.length - tail)
  const drafts = yield* draftsOf(middle(before), middle(after), version, now)
  const range = { from: position + head, to: position + after.length - tail }
  const changes = yield* changesToMatch(indexOf(doc), range, drafts, newId)
  const isRetitled = sceneId === undefined && JSON.stringify(version.titlePage) !== JSON.stringify(now.titlePage)
  return {
    isNeeded: changes.length > 0 || isRetitled,
    /** For a scene, returns an id to find it by when this is taken back. */
    *write(): Steps<string | undefined> {
      yield* applyInSteps(doc, changes)
      if (isRetitled) writeScriptMeta(doc, { titlePage: version.titlePage })
      return sceneId && (before.length > 0 ? (yield* indexOf(doc).readInSteps())[position] : after[0])?.id
    },
  }
}

function findScene(scenes: readonly ComparedScene[], id: string): ComparedScene | undefined {
  return scenes.find((scene) => scene.id === id) ?? scenes.find(({ after }) => after.some((block) => block.id === id))
}

/** A block that already reads as it did is left alone, whatever its id, and with it its comments and revision marks. */
function draftsOf(
  wanted: readonly Block[],
  present: readonly Block[],
  version: Snapshot,
  now: Snapshot,
): Steps<Block[]> {
  const partners = partnersOf(present, wanted)
  const byId = new Map(present.map((block) => [block.id, block]))
  const numbersAreLocks = version.production?.scenesLocked || now.production?.scenesLocked
  return mapInSteps(wanted, (block, position) => {
    const partner = present[partners[position]!]
    const current = byId.get(block.id) ?? (partner && printedText(partner) === printedText(block) ? partner : undefined)
    const { pageLocks, revised, added, prefixed, number } = current?.attrs ?? {}
    const draft = withAttrs(
      { ...block, id: current?.id ?? block.id },
      { pageLocks, revised, added, prefixed, ...(numbersAreLocks && { number }) },
    )
    if (current && readsAlike(current, draft)) return current
    return { ...draft, runs: withPresentRevisions(draft, current) }
  })
}

const isRevised = ({ marks }: Run) => marks?.revision !== undefined || marks?.touched !== undefined

/** Revision marks tell the crew what changed since their copy, so the words that stay keep the ones they have now. */
function withPresentRevisions(draft: Block, current: Block | undefined): readonly Run[] {
  if (!draft.runs.some(isRevised) && !current?.runs.some(isRevised)) return draft.runs
  const runs: Run[] = []
  let [read, written] = [0, 0]
  const write = (length: number, { revision, touched }: Marks = {}) => {
    for (const { text, marks } of sliceRuns(draft.runs, written, (written += length)))
      runs.push({ text, marks: { ...marks, revision, touched } })
  }
  for (const { kind, text } of diffWords(current ? storedText(current) : '', storedText(draft))) {
    if (kind === 'same')
      for (const run of sliceRuns(current!.runs, read, read + text.length)) write(run.text.length, run.marks)
    if (kind === 'added') write(text.length)
    else read += text.length
  }
  return normalizeRuns(runs)
}
