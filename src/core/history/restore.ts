import type * as Y from 'yjs'
import type { Block } from '../document/block'
import { indexOf } from '../document/block-index'
import { hashContent } from '../document/hash'
import { printedText } from '../document/runs'
import { writeScriptMeta } from '../document/stored-meta'
import { applyChanges } from '../edits/apply'
import { changesToMatch } from '../edits/blocks'
import { snapshotOf, type Snapshot } from '../project/version'
import { compareScenes, partnersOf } from './compare'

/**
 * Makes the text, or the one scene of `compareScenes` with this id, what it was in `version`, by the least edit. Page
 * setup and production state stay as they are now. Returns what writes it, or nothing if there is no such scene.
 */
export function planRestore(doc: Y.Doc, version: Snapshot, newId: () => string, sceneId?: string) {
  const now = snapshotOf(doc)
  const scope =
    sceneId === undefined
      ? { before: version.blocks, after: now.blocks, position: 0 }
      : compareScenes(version.blocks, now.blocks).find(({ id }) => id === sceneId)
  if (!scope) return undefined
  const drafts = draftsOf(scope.before, scope.after, version, now)
  const range = { from: scope.position, to: scope.position + scope.after.length }
  const changes = changesToMatch(indexOf(doc), range, drafts, newId)
  const isRetitled = sceneId === undefined && JSON.stringify(version.titlePage) !== JSON.stringify(now.titlePage)
  return {
    isNeeded: changes.length > 0 || isRetitled,
    write() {
      applyChanges(doc, changes)
      if (isRetitled) writeScriptMeta(doc, { titlePage: version.titlePage })
    },
  }
}

/** A block that already reads as it did is left alone, whatever its id, and with it its comments and revision marks. */
function draftsOf(wanted: readonly Block[], present: readonly Block[], version: Snapshot, now: Snapshot): Block[] {
  const partners = partnersOf(present, wanted)
  const byId = new Map(present.map((block) => [block.id, block]))
  const numbersAreLocks = version.production?.scenesLocked || now.production?.scenesLocked
  return wanted.map((block, position) => {
    const partner = present[partners[position]!]
    const current = byId.get(block.id) ?? (partner && printedText(partner) === printedText(block) ? partner : undefined)
    const fields = Object.entries({
      ...block.attrs,
      pageLocks: current?.attrs?.pageLocks,
      revised: current?.attrs?.revised,
      ...(numbersAreLocks && { number: current?.attrs?.number }),
    }).filter(([, value]) => value !== undefined)
    const draft: Block = { id: current?.id ?? block.id, kind: block.kind, runs: block.runs }
    if (fields.length > 0) draft.attrs = Object.fromEntries(fields)
    return current && hashContent(current) === hashContent(draft) ? current : draft
  })
}
