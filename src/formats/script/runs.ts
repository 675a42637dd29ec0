import type { BlockContent, Run } from '@core/document/block'
import { isAside, normalizeRuns, printedText, sliceRuns } from '@core/document/runs'
import { automaticContinued } from '@core/layout/continued'

export function textOfRuns(runs: readonly Run[]): string {
  return printedText({ kind: 'general', runs })
}

/** Keeps a stretch of the printed text. Asides stay, wherever they stand. */
export function keepPrinted(runs: readonly Run[], from: number, to = Infinity): Run[] {
  let start = 0
  return normalizeRuns(
    runs.flatMap((run) => {
      if (isAside(run)) return [run]
      start += run.text.length
      const offset = start - run.text.length
      return sliceRuns([run], from - offset, to - offset)
    }),
  )
}

export function trimRuns(runs: readonly Run[]): Run[] {
  const text = textOfRuns(runs)
  return keepPrinted(runs, text.length - text.trimStart().length, text.trimEnd().length)
}

export function splitLines(runs: readonly Run[]): Run[][] {
  const lines: Run[][] = [[]]
  for (const run of runs) {
    const parts = isAside(run) ? [run.text] : run.text.split('\n')
    parts.forEach((text, index) => {
      if (index > 0) lines.push([])
      if (text) lines.at(-1)!.push({ ...run, text })
    })
  }
  return lines
}

/** A printed script has (CONT'D) where we would add it anyway. Left in the text, it would go stale with the next edit. */
export function withoutAutomaticContinueds(blocks: BlockContent[]): BlockContent[] {
  blocks.forEach((block, index) => {
    const at = block.kind === 'character' ? printedText(block).search(/ ?\(cont['’]d\)$/i) : -1
    if (at <= 0) return
    blocks[index] = { ...block, runs: keepPrinted(block.runs, 0, at) }
    if (!automaticContinued(blocks, index, undefined)) blocks[index] = block
  })
  return blocks
}
