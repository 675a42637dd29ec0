import { Schema } from 'prosemirror-model'
import { describe, expect, test } from 'vitest'
import { updateYFragment, yXmlFragmentToProseMirrorRootNode } from 'y-prosemirror'
import * as Y from 'yjs'
import { BLOCK_ATTRS, FLAG_MARKS, VALUE_MARKS, plainBlock } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { blockList, blockTexts } from '@core/document/stored-blocks'
import { moveScene } from '@core/edits/blocks'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { putBack } from '@core/recovery/put-back'
import { applyIncoming } from '@core/recovery/lost-text'
import { breakBlock, command, deleteBackward, deleteForward, insertBlocks, selectAll, setKind } from './commands'
import { editDocument } from './history'
import { endOf } from './positions'
import { blockSpec, markSpecs, schema } from './schema'
import { newId, Replica, seeded, sync, twoWriters } from './testing/replica'

const THREE = 'One.\n\nTwo.\n\nThree.'
const enter = command((tr) => breakBlock(tr, 'action'))
const { key: _key, ...storedAttrs } = blockSpec.attrs
const stockSchema = new Schema({
  nodes: { doc: { content: 'block+' }, block: { ...blockSpec, attrs: storedAttrs }, text: {} },
  marks: markSpecs,
})

describe('a co-writer’s typing stays in its line', () => {
  test('when the line changes kind', () => {
    const [ann, ben] = twoWriters(THREE)
    ann.at(1).run(setKind('dialogue'))
    ben.at(1).type(' More.')
    sync(ann, ben)
    expect(ann.lines[1]).toBe('dialogue: Two. More.')
  })

  test('when chunks split, since only the view has them', () => {
    const [ann, ben] = twoWriters(generatedScript(90))
    const chunks = ann.state.doc.childCount
    ann.at(1)
    for (let count = 0; count < 200; count++) ann.run(enter)
    ben.at(40).type('!')
    const typed = ben.blocks[40]
    sync(ann, ben)
    expect(ann.state.doc.childCount).toBeGreaterThan(chunks)
    expect(ann.blocks[240]).toEqual(typed)
    expect(blockList(ann.doc).length).toBe(ann.blocks.length)
  })

  test('when one transaction moves a block past it, or changes blocks on both sides', () => {
    const [ann, ben] = twoWriters(`${THREE}\n\nFour.`)
    const [first, , , last] = ann.placed
    ann.change((tr) =>
      tr
        .delete(last.pos, endOf(last))
        .insertText('!', first.pos + 1)
        .insert(first.pos, last.node),
    )
    ben.at(1).type(' More.')
    sync(ann, ben)
    expect(ann.texts).toEqual(['Four.', '!One.', 'Two. More.', 'Three.'])
    expect(ann.blocks[0].id).toBe(last.node.attrs.id)
  })

  test('when Enter is pressed at its start, or Backspace takes an empty line above it', () => {
    const [ann, ben] = twoWriters(THREE)
    const { id } = ann.blocks[1]
    ann.at(1, 0).run(enter)
    ann.run(enter)
    ann.run(deleteBackward)
    ben.at(1).type(' More.')
    sync(ann, ben)
    expect(ann.texts).toEqual(['One.', '', 'Two. More.', 'Three.'])
    expect(ann.blocks[2].id).toBe(id)
  })

  test('when the line is rewritten whole', () => {
    const [ann, ben] = twoWriters('The old gate swings open slowly.')
    ann.at(0, 0, 0, Infinity).change((tr) => tr.insertText('A new gate swings open fast.'))
    ben.at(0, 20).type('wide ')
    sync(ann, ben)
    expect(ann.texts).toEqual(['A new gate swings wide open fast.'])
  })

  test('when both type in an empty block', () => {
    const [ann, ben] = twoWriters('One.')
    ann.at(0).run(enter)
    sync(ann, ben)
    ann.type('ann')
    ben.at(1).type('ben')
    sync(ann, ben)
    expect(ann.texts[1]).toBe('annben')
    expect(blockTexts(indexOf(ann.doc).elements[1])).toHaveLength(1)
  })

  test('when its block’s maker undoes the block', () => {
    const [ann, ben] = twoWriters('One.')
    ann.at(0).run(command((tr) => breakBlock(tr, 'shot')))
    ann.type('ann ')
    sync(ann, ben)
    ben.at(1).type('ben')
    sync(ann, ben)
    const { id } = ann.blocks[1]
    ann.history.undo()
    sync(ann, ben)
    expect(ben.blocks[1]).toEqual({ id, kind: 'shot', runs: [{ text: 'ben' }] })
  })
})

test('splitting or copying a block makes a new id, and leaves the scene number behind', () => {
  const [ann] = twoWriters('INT. MILL - DAY #4#')
  ann.at(0, 4).change((tr) => tr.split(tr.selection.head))
  ann.change((tr) => tr.insert(tr.doc.content.size - 1, ann.placed[0].node))
  ann.check()
  expect(new Set(ann.blocks.map(({ id }) => id)).size).toBe(3)
  expect(ann.blocks.map(({ attrs }) => attrs?.number)).toEqual(['4', undefined, undefined])
})

test('a remote change is a step the size of the change, and the caret keeps its place', () => {
  const update = seeded(THREE)
  const steps = []
  const ann = new Replica(update, {
    onState: (_, transactions) => steps.push(...transactions.flatMap((tr) => tr.steps)),
  })
  const ben = new Replica(update)
  ann.at(1, 2)
  ben.at(1, 0).type('X')
  ann.receive(ben)
  expect(steps.map((step) => [step.to - step.from, step.slice.size])).toEqual([[0, 1]])
  expect(ann.caret).toBe('XTw|o.')
})

test('the caret goes along with a scene that is moved', () => {
  const [ann, ben] = twoWriters('INT. A - DAY\n\nOne.\n\nINT. B - DAY\n\nTwo.')
  ann.at(1, 2)
  editDocument(ben.doc, () => moveScene(ben.doc, ben.blocks[0].id, null))
  ann.receive(ben)
  expect([ann.texts[3], ann.caret]).toEqual(['One.', 'On|e.'])
})

test('undo and redo take back only this writer’s steps, and bring the caret back', () => {
  const [ann, ben] = twoWriters(THREE)
  ann.at(0, 2, 2, 2).run(deleteForward)
  ben.at(0, 0).type('Ben. ')
  sync(ann, ben)
  expect(ann.texts).toEqual(['Ben. Onree.'])
  ann.history.undo()
  expect([ann.texts, ann.caret]).toEqual([['Ben. One.', 'Two.', 'Three.'], 'Th|ree.'])
  ann.history.redo()
  expect(ann.caret).toBe('Ben. On|ree.')
  sync(ann, ben)
})

test('a document that two deletions left without blocks can be typed in', () => {
  const [ann, ben] = twoWriters('One.\n\nTwo.')
  blockList(ann.doc).delete(0)
  blockList(ben.doc).delete(1)
  sync(ann, ben)
  ann.type('New')
  sync(ann, ben)
  expect(ben.texts).toEqual(['New'])
})

test('typing inside an AI app’s words is not marked as the app’s', () => {
  const [ann] = twoWriters([{ kind: 'action', runs: [{ text: 'by the app', marks: { author: 'App', bold: true } }] }])
  ann.at(0, 2).type('X').at(0, 5, 0, 6).type('Y').check()
  const own = ann.blocks[0].runs.filter(({ marks }) => !marks.author)
  expect(own).toEqual(['X', 'Y'].map((text) => ({ text, marks: { bold: true } })))
})

test('blocks pasted in the middle of a line part it, and many blocks come in chunks', () => {
  const [ann] = twoWriters(THREE)
  ann.at(1, 1).run(
    command((tr) =>
      insertBlocks(
        tr,
        Array.from({ length: 500 }, (_, n) => plainBlock('shot', `S${n}`)),
      ),
    ),
  )
  ann.check()
  expect([...ann.lines.slice(1, 3), ...ann.lines.slice(-3, -1), ann.caret]).toEqual([
    'action: T',
    'shot: S0',
    'shot: S499',
    'action: wo.',
    'S499|',
  ])
  expect(Math.max(...ann.state.doc.children.map((chunk) => chunk.childCount))).toBeLessThan(161)
  ann.run(selectAll)
  ann.run(deleteBackward)
  expect(ann.texts).toEqual([''])
})

describe('a stock y-prosemirror client', () => {
  const stockEdit = (doc, edit) => {
    const root = edit(yXmlFragmentToProseMirrorRootNode(blockList(doc), stockSchema))
    updateYFragment(doc, blockList(doc), root, { mapping: new Map(), isOMark: new Map() })
  }

  test('reads every mark and attribute, and deletes none', () => {
    const marks = Object.fromEntries([
      ...FLAG_MARKS.map((name) => [name, true]),
      ...VALUE_MARKS.map((name) => [name, 'x']),
    ])
    const attrs = Object.fromEntries(BLOCK_ATTRS.map((name) => [name, name]))
    const [ann] = twoWriters([{ kind: 'action', runs: [{ text: 'a\nb', marks }], attrs }])
    const before = indexOf(ann.doc).blocks
    const { firstChild } = yXmlFragmentToProseMirrorRootNode(blockList(ann.doc), stockSchema)
    expect(firstChild.attrs).toMatchObject(attrs)
    expect(firstChild.firstChild.marks.map(({ type }) => type.name)).toEqual(Object.keys(schema.marks))
    expect(Object.keys(schema.marks).toSorted()).toEqual(Object.keys(marks).toSorted())
    expect(indexOf(ann.doc).blocks).toEqual(before)
  })

  test('may add a block with no text, and we type in it', () => {
    const [ann] = twoWriters('One.')
    const stock = { doc: new Y.Doc() }
    Y.applyUpdate(stock.doc, Y.encodeStateAsUpdate(ann.doc))
    stockEdit(stock.doc, (root) => root.copy(root.content.addToEnd(stockSchema.node('block', { id: 'new' }))))
    ann.receive(stock)
    ann.at(1).type('Two.').check()
    expect(ann.texts).toEqual(['One.', 'Two.'])
  })

  test('leaves no receipt, and words typed in a line that it deletes are still offered', () => {
    const [ann] = twoWriters(THREE)
    ann.at(1).type(' Seen.')
    const stock = new Y.Doc()
    Y.applyUpdate(stock, Y.encodeStateAsUpdate(ann.doc))
    ann.type(' Unseen.')
    stock.on('update', (update) => applyIncoming(ann.doc, update, 'remote'))
    blockList(stock).delete(1)
    expect(ann.lost.map(({ pieces }) => pieces)).toEqual([[{ before: 'Two. Seen.', text: ' Unseen.', after: '' }]])
  })
})

describe('words typed in a line as it goes are offered to their author, and put back', () => {
  const SCENES = 'INT. A - DAY\n\nOne.\n\nTwo words.\n\nINT. B - DAY'
  test.each([
    ['joined', (ben) => ben.at(2, 0).run(deleteBackward), ['INT. A - DAY', 'One.Two new words.', 'INT. B - DAY']],
    [
      'moved',
      (ben) => moveScene(ben.doc, ben.blocks[0].id, null),
      ['INT. B - DAY', 'INT. A - DAY', 'One.', 'Two new words.'],
    ],
    ['deleted', (ben) => ben.at(1, Infinity, 2).run(deleteBackward), ['INT. A - DAY', 'One.', 'new', 'INT. B - DAY']],
  ])('%s', (_, remove, expected) => {
    const [ann, ben] = twoWriters(SCENES)
    ann.at(2, 4).type('new ')
    remove(ben)
    // Ben hears first, so what he sends names Ann's words as deleted too.
    sync(ben, ann)
    expect(ben.lost).toEqual([])
    expect(ann.lost).toHaveLength(1)
    putBack(ann.doc, ann.lost[0], newId)
    sync(ann, ben)
    expect(ben.texts).toEqual(expected)
  })

  test('but not words that the remover had seen', () => {
    const [ann, ben] = twoWriters(SCENES)
    ann.at(2, 4).type('new ')
    sync(ann, ben)
    ben.at(2, 4, 2, 6).run(deleteBackward)
    ben.at(1, Infinity, 2).run(deleteBackward)
    sync(ann, ben)
    expect(ann.lost).toEqual([])
  })
})
