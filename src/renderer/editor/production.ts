import type { Block } from '@core/document/block'
import type { Production } from '@core/document/manuscript'
import { isAside, printedText, sliceRuns, storedText } from '@core/document/runs'
import { productionOf } from '@core/document/stored-meta'
import { isPrinted } from '@core/layout/metrics'
import { hasRules, obeyProduction } from '@core/production/obey'
import { Mark, type Node } from 'prosemirror-model'
import { Plugin, TextSelection, type Transaction } from 'prosemirror-state'
import { ReplaceStep } from 'prosemirror-transform'
import type * as Y from 'yjs'
import { blockNode, blockOf, keyOf, kindOf } from './block-nodes'
import { changedBlocks } from './changed-blocks'
import { FROM_DOCUMENT, REINSTATES } from './identity'
import { blocksFrom, endOf, findBlock, pointAt, positionIn, type PlacedBlock } from './positions'
import { schema } from './schema'

const { revision, touched, note, boneyard } = schema.marks

/** Holds all that is typed, deleted or pasted to a script's locks, and marks it with the revision under way. */
export function productionRules(doc: Y.Doc): Plugin {
  /** The text before a composition, during which nothing may touch its block. */
  let beforeComposing: Node | undefined
  return new Plugin({
    filterTransaction: (tr) => !productionOf(doc)?.scenesLocked || !typesInOmitted(tr),

    appendTransaction(transactions, before, state) {
      const production = productionOf(doc)
      if (!production) return null
      const { tr } = state
      if (transactions.some((one) => one.getMeta(FROM_DOCUMENT))) beforeComposing = undefined
      else if (transactions.some((one) => one.getMeta('composition'))) {
        beforeComposing ??= before.doc
        return null
      } else {
        const isObedient = !beforeComposing && isPlainLetter(transactions, production)
        if (hasRules(production) && !isObedient) obey(tr, beforeComposing ?? before.doc, production)
        beforeComposing = undefined
      }
      // Set ahead of the key, so that plain typing arrives rightly marked and needs no second step.
      const marks = state.storedMarks ?? tr.selection.$from.marks()
      const wanted = tr.selection.empty ? markedWith(marks, production.activeRevision) : marks
      if (!Mark.sameSet(wanted, marks) || (tr.docChanged && state.storedMarks)) tr.setStoredMarks(wanted)
      return tr.docChanged || tr.storedMarksSet ? tr : null
    },
  })
}

/** Whether a key only added rightly marked text to a printed line, in which no page or scene starts. Most do. */
function isPlainLetter([tr, ...appended]: readonly Transaction[], { activeRevision }: Production): boolean {
  const [step, another] = tr!.steps
  if (tr!.getMeta('uiEvent') !== 'input' || another || appended.some((one) => one.docChanged)) return false
  if (!(step instanceof ReplaceStep) || step.from !== step.to || step.slice.content.childCount !== 1) return false
  const [{ parent }, { isText, marks }] = [tr!.before.resolve(step.from), step.slice.content.firstChild!]
  if (!isText || parent.content.size === 0 || parent.attrs.pageLocks || kindOf(parent) === 'scene_heading') return false
  const isAllPrinted = isPrinted(blockOf(parent)) && !note.isInSet(marks) && !boneyard.isInSet(marks)
  return isAllPrinted && Mark.sameSet(marks, markedWith(marks, activeRevision))
}

function markedWith(marks: readonly Mark[], set: string | undefined): readonly Mark[] {
  const bare = revision.removeFromSet(touched.removeFromSet(marks))
  return set === undefined ? bare : revision.create({ value: set }).addToSet(bare)
}

function typesInOmitted(tr: Transaction): boolean {
  if (!tr.docChanged || tr.getMeta(FROM_DOCUMENT) || !tr.selection.$head.parent.attrs.omitted) return false
  const [only, another] = changedBlocks(tr.before, tr.doc)
  if (!only || another || only.before.length !== 1 || only.after.length !== 1) return false
  return printedText(blockOf(only.before[0]!.node)) !== printedText(blockOf(only.after[0]!.node))
}

/** The blocks from the first that changed to the last, with the nearest printed one on each side. */
function changedWindow(old: Node, fresh: Node): [PlacedBlock[], PlacedBlock[]] | undefined {
  const stretches = changedBlocks(old, fresh).filter(({ before, after }) => before.length + after.length > 0)
  if (stretches.length === 0) return undefined
  const changed = new Set(stretches.flatMap(({ before, after }) => [...before, ...after]).map(({ node }) => node))
  const { previous } = stretches[0]!
  const isAnchor = ({ node }: PlacedBlock) => !changed.has(node) && isPrinted(blockOf(node))
  const anchor = previous && firstOf(blocksFrom(fresh, findBlock(fresh, keyOf(previous))!.pos, -1), isAnchor)

  const last = stretches.at(-1)!
  const windowOf = (doc: Node, changedLast: PlacedBlock | undefined) => {
    const place = (node: Node | undefined) => node && findBlock(doc, keyOf(node))!.pos
    const end = changedLast?.pos ?? place(last.previous) ?? -1
    const placed: PlacedBlock[] = []
    for (const block of blocksFrom(doc, place(anchor?.node) ?? 0)) {
      placed.push(block)
      if (block.pos > end && isAnchor(block)) break
    }
    return placed
  }
  return [windowOf(old, last.before.at(-1)), windowOf(fresh, last.after.at(-1))]
}

function firstOf<Item>(items: Iterable<Item>, isWanted: (item: Item) => boolean): Item | undefined {
  for (const item of items) if (isWanted(item)) return item
  return undefined
}

function obey(tr: Transaction, old: Node, production: Production): void {
  const window = old === tr.doc ? undefined : changedWindow(old, tr.doc)
  if (!window) return
  const [before, after] = window
  const point = pointAt(tr.doc, tr.selection.head)
  const typed = sliceRuns(blockOf(findBlock(tr.doc, point.blockId)!.node).runs, 0, point.offset)
  const caret = { id: point.blockId, offset: typed.reduce((sum, run) => sum + (isAside(run) ? 0 : run.text.length), 0) }
  const blocksIn = (placed: PlacedBlock[]) => placed.map(({ node }) => blockOf(node))
  const blocks = obeyProduction(blocksIn(before), blocksIn(after), production, { caret })
  // A block that is put back takes its old key, and so stays in its Yjs element.
  const keys = new Map(before.map(({ node }) => [node.attrs.id as string, keyOf(node)]))
  if (!showBlocks(tr, after, blocks, keys)) return
  tr.setMeta(REINSTATES, true)
  const home = findBlock(tr.doc, point.blockId)
  if (home) tr.setSelection(TextSelection.create(tr.doc, positionIn(home, point.offset)))
}

/** Turns `shown` into `blocks`, from the end so that positions stay good. Says whether any words changed. */
function showBlocks(
  tr: Transaction,
  shown: PlacedBlock[],
  blocks: readonly Block[],
  keys: Map<string, number>,
): boolean {
  const placed = new Map(shown.map((block) => [block.node.attrs.id as string, block]))
  let [isReworded, gap] = [false, endOf(shown.at(-1)!)]
  for (const block of blocks.toReversed()) {
    const current = placed.get(block.id)
    placed.delete(block.id)
    if (!current) {
      tr.insert(gap, blockNode(block, block.id, keys.get(block.id)))
      isReworded = true
      continue
    }
    const { node, pos } = current
    gap = pos
    if (blockOf(node) === block) continue
    const target = blockNode(block, block.id, keyOf(node))
    if (!node.sameMarkup(target)) tr.setNodeMarkup(pos, null, target.attrs)
    if (node.textContent === storedText(block)) showMarks(tr, current, target)
    else {
      tr.replaceWith(pos + 1, endOf(current) - 1, target.content)
      isReworded = true
    }
  }
  for (const { node } of placed.values()) {
    const left = findBlock(tr.doc, keyOf(node))!
    tr.deleteRange(left.pos, endOf(left))
  }
  return isReworded
}

function showMarks(tr: Transaction, { node, pos }: PlacedBlock, target: Node): void {
  if (node.content.eq(target.content)) return
  target.forEach((text, offset) => {
    const [from, to] = [pos + 1 + offset, pos + 1 + offset + text.nodeSize]
    for (const type of [revision, touched]) {
      const mark = type.isInSet(text.marks)
      if (mark) tr.addMark(from, to, mark)
      else tr.removeMark(from, to, type)
    }
  })
}
