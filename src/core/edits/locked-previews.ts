import type { Block } from '../document/block'
import type { BlockIndex } from '../document/block-index'
import { sceneRanges } from '../document/scenes'
import type { Steps } from '../document/steps'
import { pagesWith } from '../layout/document-pages'
import type { Pagination } from '../layout/paginate'
import { lockedNumber } from '../production/locked-scenes'
import { blockById } from './change'
import { obeyingChanges } from './obeying'
import { invalidEdit } from './refusals'
import { scriptChanges, type ScriptPlan } from './script-plan'

/** Adds to each preview the scene numbers and pages that its edit makes or omits, on top of the edits before it. */
export function* withLockEffects(
  index: BlockIndex,
  pages: Pagination,
  plans: readonly ScriptPlan[],
): Steps<ScriptPlan[]> {
  const { production = {} } = pages
  function* stateOf(blocks: readonly Block[]) {
    const scenes = production.scenesLocked ? sceneRanges(blocks) : []
    yield
    const paginated = production.pagesLocked ? (yield* pagesWith(blocks, pages)).pages : []
    return {
      new_pages: paginated.map(({ label }) => label),
      new_scenes: scenes.map(({ number }) => number),
      omitted_scenes: scenes.filter(({ start }) => blocks[start]!.attrs?.omitted).map(({ number }) => number),
    }
  }
  const isPinned = (id: string) =>
    blockById(index, id)!.attrs?.omitted && lockedNumber(blockById(index, id)!, production)
  const described: ScriptPlan[] = []
  let earlier = yield* stateOf(index.blocks)
  for (const [at, plan] of plans.entries()) {
    const [first, ...others] = plan.span?.ids ?? (plan.retype ? [plan.retype.id] : [])
    if (first && others.length === 0 && plan.preview.op !== 'replace_blocks' && isPinned(first))
      throw invalidEdit(
        'OMITTED holds a locked scene number, so it cannot be deleted, moved or retyped. Leave it as it is.',
      )
    const wanted = yield* scriptChanges(index, plans.slice(0, at + 1))
    const state = yield* stateOf((yield* obeyingChanges(index, wanted, production)).blocks)
    const preview = { ...plan.preview }
    for (const name of ['new_pages', 'new_scenes', 'omitted_scenes'] as const) {
      const known = new Set(earlier[name])
      const added = state[name].filter((label) => !known.has(label))
      if (added.length > 0) preview[name] = added
    }
    earlier = state
    described.push({ ...plan, preview })
  }
  return described
}
