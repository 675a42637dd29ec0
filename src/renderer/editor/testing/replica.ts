import { TextSelection } from 'prosemirror-state'
import { expect } from 'vitest'
import * as Y from 'yjs'
import { indexOf } from '@core/document/block-index'
import { idMaker } from '@core/document/ids'
import { storedText } from '@core/document/runs'
import { seedDocument } from '@core/document/stored-meta'
import { parseFountainBlocks } from '@core/fountain/parse'
import { applyIncoming, watchLostText } from '@core/recovery/lost-text'
import { leaveReceipts } from '@core/recovery/receipts'
import { Binding } from '../binding'
import { blockOf } from '../block-nodes'
import { historyOf } from '../history'
import { blocksFrom, positionIn } from '../positions'

export const newId = idMaker(Math.random)

/** One writer's window without its DOM: a Y.Doc and the editor state bound to it. */
export class Replica {
  doc = new Y.Doc()
  lost = []

  constructor(update, { client, onState } = {}) {
    if (client) this.doc.clientID = client
    Y.applyUpdate(this.doc, update)
    leaveReceipts(this.doc)
    watchLostText(
      this.doc,
      (writer) => writer === this.doc.clientID,
      (lost) => this.lost.push(...lost),
    )
    this.binding = new Binding({ doc: this.doc, emptyKind: 'action', onState })
    this.history = historyOf(this.doc)
  }

  get state() {
    return this.binding.state
  }

  get placed() {
    return [...blocksFrom(this.state.doc, 0)]
  }

  get blocks() {
    return this.placed.map(({ node }) => blockOf(node))
  }

  get texts() {
    return this.blocks.map(storedText)
  }

  get lines() {
    return this.blocks.map((block) => `${block.kind}: ${storedText(block)}`)
  }

  /** The caret's block with a bar at the caret. */
  get caret() {
    const { parent, parentOffset } = this.state.selection.$head
    return `${parent.textContent.slice(0, parentOffset)}|${parent.textContent.slice(parentOffset)}`
  }

  /** Puts the caret in a block, by default at its end, or selects from there to another spot. */
  at(index, offset = Infinity, toIndex = index, toOffset = offset) {
    const { placed } = this
    const [anchor, head] = [positionIn(placed.at(index), offset), positionIn(placed.at(toIndex), toOffset)]
    return this.change((tr) => tr.setSelection(TextSelection.create(tr.doc, anchor, head)))
  }

  type(text) {
    for (const letter of text) this.change((tr) => tr.insertText(letter))
    return this
  }

  change(edit) {
    const { tr } = this.state
    edit(tr)
    this.binding.dispatch(tr)
    return this
  }

  run(command) {
    return command(this.state, this.binding.dispatch)
  }

  /** Takes in all that another has, merged into one update as after time offline. */
  receive(other) {
    applyIncoming(this.doc, Y.encodeStateAsUpdate(other.doc, Y.encodeStateVector(this.doc)), 'remote')
    this.check()
  }

  /** The editor shows exactly what the document holds. */
  check() {
    const stored = indexOf(this.doc).blocks
    if (stored.length === 0) return expect(this.texts).toEqual([''])
    const spelled = (blocks) =>
      blocks.map(({ id, kind, runs, attrs = {} }) =>
        JSON.stringify([id, kind, runs, Object.entries(attrs).toSorted(([a], [b]) => a.localeCompare(b))]),
      )
    expect(spelled(this.blocks).join('\n')).toBe(spelled(stored).join('\n'))
  }
}

export function seeded(fountain) {
  const doc = new Y.Doc()
  doc.clientID = 100
  seedDocument(doc, typeof fountain === 'string' ? parseFountainBlocks(fountain) : fountain, 'action', newId)
  return Y.encodeStateAsUpdate(doc)
}

export function twoWriters(fountain) {
  const update = seeded(fountain)
  return [new Replica(update, { client: 1 }), new Replica(update, { client: 2 })]
}

export function sync(ann, ben) {
  ann.receive(ben)
  ben.receive(ann)
  expect(ann.lines).toEqual(ben.lines)
}
