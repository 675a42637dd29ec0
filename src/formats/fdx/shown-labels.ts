import type { BlockContent } from '@core/document/block'
import type { Screenplay } from '@core/document/manuscript'
import { sceneRanges } from '@core/document/scenes'
import { paginate } from '@core/layout/paginate'
import { withAttrs } from '@core/production/attrs'

/**
 * Final Draft prints only the scene numbers that paragraphs hold, and a merged page only as its lock names it.
 * Every block is a copy, since positions go by identity.
 */
export function withShownLabels(screenplay: Screenplay): BlockContent[] {
  const { settings, production } = screenplay
  const blocks = screenplay.blocks.map((block) => ({ ...block }))
  if (production?.scenesLocked || (settings?.showSceneNumbers && !blocks.some(({ attrs }) => attrs?.number)))
    for (const { start, number } of sceneRanges(screenplay.blocks))
      blocks[start] = withAttrs(blocks[start]!, { number })
  if (!production?.pagesLocked) return blocks
  const labels = new Map(paginate(screenplay).pages.map(({ lock, label }) => [lock ?? label.split('-')[0], label]))
  return blocks.map((block) =>
    withAttrs(block, {
      pageLocks: block.attrs?.pageLocks?.map(({ label, offset }) => ({ label: labels.get(label) ?? label, offset })),
    }),
  )
}

/** The numbers of a locked script that no heading holds yet, since they have not been issued. */
export function provisionalNumbers({ blocks, production }: Screenplay): Set<string> {
  const scenes = production?.scenesLocked ? sceneRanges(blocks) : []
  return new Set(scenes.filter(({ start }) => !blocks[start]!.attrs?.number).map(({ number }) => number))
}
