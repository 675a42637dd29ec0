import type { Block } from '@core/document/block'
import { printedText } from '@core/document/runs'
import type { Steps } from '@core/document/steps'
import { spellBlocks } from '@core/edits/preview'
import { compareScene, spellTitlePage } from '@core/history/compare'
import { pairScenes } from '@core/history/scene-pairs'
import type { Snapshot } from '@core/project/version'
import type { OutputOf } from '@core/protocol/operations'

type Change = OutputOf<'compare_versions'>['changes'][number]

/** Before and after together fit a page, in Chinese too. */
const PIECE = /[^]{1,2000}/gu
const SCENE_NAME = /^[^]{0,120}/u

/** What differs between two texts, as `compare_versions` tells it. */
export function* listChanges(from: Snapshot, to: Snapshot): Steps<Change[]> {
  const changes: Change[] = []
  const [before, after] = [spellTitlePage(from.titlePage), spellTitlePage(to.titlePage)]
  if (before !== after) changes.push({ change: 'reworded', type: 'title_page', before, after })
  for (const pair of yield* pairScenes(from.blocks, to.blocks)) {
    yield
    const compared = compareScene(pair)
    const head = compared.after[0] ?? compared.before[0]!
    const scene = head.kind === 'scene_heading' ? { scene: SCENE_NAME.exec(printedText(head))![0] } : {}
    const add = (change: string, earlier?: Block, later?: Block) => {
      const { id, kind } = (later ?? earlier)!
      changes.push({ change, node_id: id, type: kind, ...scene, before: spell(earlier), after: spell(later) })
    }
    if (compared.moved) add('moved', compared.before[0], compared.after[0])
    for (const row of compared.rows) if (row.change !== 'same') add(row.change, row.before, row.after)
  }
  return changes
}

const spell = (block?: Block) => (block ? spellBlocks([block]) : '')

export function inPieces(change: Change): Change[] {
  const [before, after] = [change.before.match(PIECE) ?? [], change.after.match(PIECE) ?? []]
  return Array.from({ length: Math.max(1, before.length, after.length) }, (_, at) => ({
    ...change,
    before: before[at] ?? '',
    after: after[at] ?? '',
    ...(at > 0 && { continued: true }),
  }))
}
