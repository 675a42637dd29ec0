import type { ComparedRow, ComparedScene } from '@core/history/compare'

/** One thing on the page: a row, with its scene if it opens one, or some unchanged rows folded away. */
export type Shown = { key: string } & ({ row: ComparedRow; opens?: ComparedScene } | { folded: number })

/** A change shows with the row on each side of it, its speaker and its scene's heading. `opened` are keys of folds. */
export function foldUnchanged(scenes: readonly ComparedScene[], opened: ReadonlySet<string> | 'all'): Shown[] {
  const shown: Shown[] = []
  let quiet: Shown[] = []
  function closeFold(): void {
    const key = quiet[0]?.key ?? ''
    if (opened === 'all' || opened.has(key) || quiet.length < 2) for (const item of quiet) shown.push(item)
    else shown.push({ key, folded: quiet.length })
    quiet = []
  }
  for (const scene of scenes) {
    const { rows } = scene
    const differs = (at: number) => rows[at] !== undefined && rows[at].change !== 'same'
    for (const [at, row] of rows.entries()) {
      const opens = at === 0 && (scene.edited || scene.moved) ? scene : undefined
      const item = { key: `${row.before?.id} ${row.after?.id}`, row, opens }
      const isNear = differs(at + 1) || (row.after?.kind === 'character' ? differs(at + 2) : differs(at - 1))
      if (opens || isNear || differs(at)) {
        closeFold()
        shown.push(item)
      } else quiet.push(item)
    }
  }
  closeFold()
  return shown
}
