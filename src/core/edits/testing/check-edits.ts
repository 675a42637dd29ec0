import { expect } from 'vitest'
import { indexOf } from '../../document/block-index'
import { blockHash } from '../../document/hash'
import { storedText } from '../../document/runs'
import { finish } from '../../document/steps'
import { blockTexts } from '../../document/stored-blocks'
import { applyChanges } from '../apply'
import { applyProseSplices, planProseUndo } from '../novel-apply'
import { planNovelEdits, proseSplices } from '../novel-ops'
import { planScriptEdits } from '../script-ops'
import { scriptChanges } from '../script-plan'
import { planUndo } from '../undo'
import { blocksOf, blockWith, exchange, newId, replicaOf } from './documents'

const stored = (value) => JSON.parse(JSON.stringify(value))

/** An edit names its lines by words in them: `at`, `to` and `before`. */
function withIds(doc, { at, to, before, ...edit }) {
  const line = at === undefined ? undefined : blockWith(doc, at)
  return {
    ...(line && { node_id: line.id, node_hash: blockHash(line) }),
    ...(to && { end_node_id: blockWith(doc, to).id }),
    ...(before && { before_node_id: blockWith(doc, before).id }),
    ...edit,
  }
}

export function planScript(doc, edits) {
  const named = edits.map((edit) => withIds(doc, edit))
  return stored(finish(planScriptEdits(named, { index: indexOf(doc), newId, author: 'App' })))
}

/** Applies edits, and returns a function that undoes them in a document and says whether it could. */
export function editScript(doc, edits) {
  const record = stored(applyChanges(doc, finish(scriptChanges(indexOf(doc), planScript(doc, edits), 'App'))))
  return undoer(doc, (target) => finish(planUndo(target, record)))
}

export function editChapter(doc, edits) {
  const splices = proseSplices(indexOf(doc), planNovelEdits(indexOf(doc), edits), 'App')
  const record = stored(applyProseSplices(doc, splices, newId))
  return undoer(doc, (target) => planProseUndo(target, record, newId))
}

function undoer(doc, plan) {
  return (target = doc) => {
    const changes = plan(target)
    if (changes) applyChanges(target, changes)
    return changes !== undefined
  }
}

/**
 * Runs `edit` and checks what must hold for any: ids stay unique, its undo gives back the very blocks after a restart,
 * and a co-writer who types in every line at that moment keeps each word in each line that lives on.
 */
export function checkEdits(doc, edit, edits) {
  const before = blocksOf(doc)
  const elements = indexOf(doc).elements
  const typist = replicaOf(doc)
  for (const [position, element] of indexOf(typist).elements.entries()) {
    const [text] = blockTexts(element)
    text.insert(text.length, `<${position}>`)
  }

  const undo = edit(doc, edits)
  const after = blocksOf(doc)
  expect(new Set(after.map((block) => block.id)).size).toBe(after.length)
  expect(blocksOf(replicaOf(doc))).toEqual(after)

  const restarted = replicaOf(doc)
  expect(undo(restarted)).toBe(true)
  expect(blocksOf(restarted)).toEqual(before)

  const merged = replicaOf(doc)
  exchange(merged, typist)
  expect(blocksOf(typist)).toEqual(blocksOf(merged))
  for (const [position, element] of indexOf(doc).elements.entries()) {
    const was = elements.indexOf(element)
    const line = storedText(blocksOf(merged)[position])
    expect(was < 0 ? line : line.replace(`<${was}>`, '')).toBe(storedText(after[position]))
    if (was >= 0) expect(line).toContain(`<${was}>`)
  }
}
