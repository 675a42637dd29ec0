import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { plainBlock } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { printedText } from '@core/document/runs'
import { scenesOf } from '@core/document/scenes'
import { finish } from '@core/document/steps'
import { productionOf } from '@core/document/stored-meta'
import { applyChanges } from '@core/edits/apply'
import { moveScene, spliceChanges } from '@core/edits/blocks'
import { planUndo } from '@core/edits/undo'
import { pagesOf } from '@core/layout/document-pages'
import { pageLines } from '@core/layout/lines'
import { pageRevision, revisedPages } from '@core/layout/revisions'
import { lineText } from '@core/layout/testing/scripts'
import { issueRevision, lockPages, lockScenes, markWith } from '@core/production/drafts'
import { repairSceneNumbers, setPrefixNumbers, setSceneNumber } from '@core/production/numbers'
import { omitScene, restoreScene } from '@core/production/omit'
import { nextSet, openSet } from '@core/production/revision-sets'
import { writeScriptMeta } from '@core/document/stored-meta'
import { breakBlock, command, deleteBackward, deleteForward, insertBlocks, setKind } from './commands'
import { editDocument } from './history'
import { schema } from './schema'
import { newId, Replica, seeded, sync, twoWriters } from './testing/replica'

const sentences = (scene, count) =>
  Array.from({ length: count }, (_, at) => `Wave ${scene}-${at} breaks on the stones.`).join(' ')
const feature = (scenes) =>
  Array.from({ length: scenes }, (_, at) => {
    const n = at + 1
    return `INT. ROOM ${n} - DAY\n\n${sentences(n, 3 + ((n * 7) % 19))}\n\nWREN\n${sentences(n + 50, 1 + ((n * 5) % 8))}\n\nTAM\nSo be it, ${n}.`
  }).join('\n\n')
const SHORT = 'INT. A - DAY\n\nOne two.\n\nINT. B - DAY\n\nThree four.\n\nINT. C - DAY\n\nFive six.'

const startNext = (doc) => markWith(doc, { ...nextSet(productionOf(doc), 'en'), date: '2027-03-04' })
const issue = (doc) => (issueRevision(doc, openSet(productionOf(doc))), startNext(doc))
function lock(writer) {
  writeScriptMeta(writer.doc, { settings: { autoContinued: false } })
  lockScenes(writer.doc)
  lockPages(writer.doc)
  startNext(writer.doc)
  return writer
}
const locked = (fountain) => lock(new Replica(seeded(fountain)))
const scenes = ({ doc }) => scenesOf(indexOf(doc).blocks).map(({ number, heading }) => `${number} ${heading}`)
const labels = ({ doc }) => pagesOf(doc).pages.map(({ label }) => label)
const starred = ({ doc }) =>
  pagesOf(doc).pages.flatMap((_, page) =>
    pageLines(pagesOf(doc), page)
      .filter((line) => line.revisions.length > 0)
      .map(lineText),
  )
const enter = (kind = 'action') => command((tr) => breakBlock(tr, kind))
const addScene = (writer, after, heading) => (writer.at(after).run(enter('scene_heading')), writer.type(heading))

describe('locked scenes', () => {
  test('a new scene takes a letter, which is fixed once its revision is issued', () => {
    const writer = locked(SHORT)
    addScene(writer, 1, 'INT. Y')
    addScene(writer, 1, 'INT. X')
    expect(scenes(writer).slice(1, 4)).toEqual(['1A INT. X', '1B INT. Y', '2 INT. B - DAY'])
    issue(writer.doc)
    addScene(writer, 2, 'INT. Z')
    expect(scenes(writer).slice(1, 4)).toEqual(['1A INT. X', '1AA INT. Z', '1B INT. Y'])
    setPrefixNumbers(writer.doc, true)
    expect(scenes(writer)[2]).toBe('A1B INT. Z')
    setSceneNumber(writer.doc, writer.blocks[3].id, '2')
    setSceneNumber(writer.doc, writer.blocks[0].id, '9')
    setSceneNumber(writer.doc, writer.blocks[3].id, '1X')
    expect(scenes(writer).slice(0, 3)).toEqual(['1 INT. A - DAY', '1A INT. X', '1X INT. Z'])
    expect(writer.history.canUndo()).toBe(true)
  })

  test.each([
    ['from its first letter to its last', [2, 0, 3, Infinity], ['One two.', 'OMITTED', 'INT. C - DAY']],
    ['up to the next heading', [2, 0, 4, 0], ['One two.', 'OMITTED', 'INT. C - DAY']],
    ['from the end of the scene above', [1, Infinity, 3, Infinity], ['One two.', 'OMITTED', 'INT. C - DAY']],
    ['from inside the scene above, to inside its own text', [1, 3, 3, 6], ['One', 'OMITTED', 'four.']],
  ])('deleting a scene %s leaves OMITTED, and one undo takes that back', (_, range, texts) => {
    const writer = locked(SHORT)
    const before = writer.blocks
    writer.at(...range).run(deleteBackward)
    writer.check()
    expect(writer.texts.slice(1, 4)).toEqual(texts)
    expect(scenes(writer)).toEqual(['1 INT. A - DAY', '2 OMITTED', '3 INT. C - DAY'])
    expect(writer.blocks[2].attrs.omitted.map(printedText)).toEqual(['INT. B - DAY', 'Three four.'])
    writer.history.undo()
    expect(writer.blocks).toEqual(before)
  })

  test('OMITTED cannot be typed in, joined or deleted, and its scene comes back with its ids', () => {
    const writer = locked(SHORT)
    const before = writer.blocks.map(({ id }) => id)
    omitScene(writer.doc, before[3])
    const texts = writer.texts
    writer.at(2).type('x')
    writer.at(2, 0).run(deleteBackward)
    writer.at(2).run(deleteForward)
    writer.at(1, Infinity, 2, Infinity).run(deleteBackward)
    writer.check()
    expect(writer.texts).toEqual(texts)
    restoreScene(writer.doc, before[2], newId)
    expect(writer.blocks.map(({ id }) => id)).toEqual(before)
    expect(scenes(writer)[1]).toBe('2 INT. B - DAY')
  })

  test('a moved scene leaves OMITTED and takes a new number', () => {
    const writer = locked(SHORT)
    editDocument(writer.doc, () => moveScene(writer.doc, writer.blocks[0].id, writer.blocks[4].id))
    expect(scenes(writer)).toEqual(['1 OMITTED', '2 INT. B - DAY', '2A INT. A - DAY', '3 INT. C - DAY'])
  })

  test.each([false, true])(
    'two writers who each add a scene after 10 offline get different numbers (both issue: %s)',
    (issues) => {
      const [ann, ben] = twoWriters(feature(11))
      sync(lock(ann), ben)
      for (const [writer, heading] of new Map([
        [ann, 'INT. ANN'],
        [ben, 'INT. BEN'],
      ])) {
        addScene(writer, 59, heading)
        expect(scenes(writer)[10]).toBe(`10A ${heading}`)
        if (issues) issue(writer.doc)
      }
      sync(ann, ben)
      for (const { doc } of [ann, ben]) repairSceneNumbers(doc)
      sync(ann, ben)
      expect(scenes(ann).slice(10)).toEqual(['10A INT. ANN', '10B INT. BEN', '11 INT. ROOM 11 - DAY'])
      expect(scenes(ben)).toEqual(scenes(ann))
    },
  )

  test('a scene that was deleted offline while it was being locked keeps its number', () => {
    const [ann, ben] = twoWriters(SHORT)
    lock(ann)
    ben.at(1, Infinity, 3, Infinity).run(deleteBackward)
    for (let round = 0; round < 3; round++) {
      sync(ann, ben)
      for (const { doc } of [ann, ben]) repairSceneNumbers(doc)
    }
    expect(scenes(ann)).toEqual(['1 INT. A - DAY', '2 OMITTED', '3 INT. C - DAY'])
    expect(scenes(ben)).toEqual(scenes(ann))
  })
})

describe('marks', () => {
  const LONG = `INT. A - DAY\n\n${sentences(1, 6)}\n\nLast.`

  test('only the printed line that changed gets an asterisk, be it by typing, cutting or emphasis', () => {
    const edits = [
      (writer) => writer.at(1, 70).type('x'),
      (writer) => writer.at(1, 69, 1, 70).run(deleteBackward),
      (writer) =>
        writer.at(1, 70, 1, 72).change((tr) => tr.addMark(tr.selection.from, tr.selection.to, schema.mark('bold'))),
    ]
    for (const edit of edits) {
      const writer = locked(LONG)
      edit(writer)
      writer.check()
      expect(starred(writer)).toEqual([lineText(pageLines(pagesOf(writer.doc), 0)[2])])
    }
  })

  test('a slip that is deleted again leaves no mark, nor does a note, but overtyping does', () => {
    const writer = locked(LONG)
    writer.at(1).run(enter())
    writer.type('ab')
    expect(starred(writer)).toEqual(['ab'])
    for (let key = 0; key < 3; key++)
      if (!writer.run(deleteBackward)) writer.change((tr) => tr.delete(tr.selection.head - 1, tr.selection.head))
    writer.at(2).change((tr) => tr.insert(tr.selection.head, schema.text('note', [schema.mark('note')])))
    expect(starred(writer)).toEqual([])
    writer.at(2, 0, 2, 1).type('P').at(2, 0, 2, 1).run(deleteBackward)
    expect(starred(writer)).toEqual(['ast.'])
  })

  test('plain typing arrives marked, in one step', () => {
    const steps = []
    const writer = lock(
      new Replica(seeded(LONG), { onState: (_, all) => steps.push(all.filter((tr) => tr.docChanged).length) }),
    )
    writer.at(1, 4)
    steps.length = 0
    writer.type('let')
    expect(steps).toEqual([1, 1, 1])
    expect(writer.blocks[1].runs[1]).toEqual({ text: 'let', marks: { revision: '1' } })
  })

  test('with marking off, new words do not take the mark of those before them', () => {
    const writer = locked(LONG)
    writer.at(2).type('a')
    issueRevision(writer.doc, openSet(productionOf(writer.doc)))
    writer.at(2).type('bc')
    expect(writer.blocks[2].runs.slice(1)).toEqual([{ text: 'a', marks: { revision: '1' } }, { text: 'bc' }])
  })

  test('nothing touches a block while it is composed in, and a mark never parts an emoji', () => {
    const writer = locked('INT. A - DAY\n\nx👩‍🚀 end')
    writer.at(1, 0, 1, 1).change((tr) => tr.deleteSelection().setMeta('composition', 1))
    expect(starred(writer)).toEqual([])
    writer.change(() => {})
    expect(writer.blocks[1].runs[0]).toEqual({ text: '👩‍🚀', marks: { touched: '1' } })
  })
})

describe('locked pages', () => {
  test('overflow makes an A page, which goes out with its page and keeps its colour once issued', () => {
    const writer = locked(feature(12))
    const before = labels(writer)
    writer.at(pagesOf(writer.doc).pages[1].block + 1).type(` ${sentences(99, 12)}`)
    expect(labels(writer)).toEqual(before.toSpliced(2, 0, '2A'))
    issue(writer.doc)
    expect(revisedPages(pagesOf(writer.doc), '1')).toEqual(['2', '2A'])
  })

  test.each([2, -1])('an emptied page (%i) joins the one before, which is revised', (page) => {
    const writer = locked(Array.from({ length: 27 * 4 }, (_, at) => plainBlock('action', `Line ${at}.`)))
    const { block, label } = pagesOf(writer.doc).pages.at(page)
    writer.at(block - 1, Infinity, block + 26, Infinity).run(deleteBackward)
    expect(revisedPages(pagesOf(writer.doc), '1')).toEqual([`${label - 1}-${label}`])
  })
})

describe('after any edits under lock', () => {
  const START = seeded(feature(9))
  const spot = fc.record({ block: fc.nat(), offset: fc.oneof(fc.constant(0), fc.constant(Infinity), fc.nat(600)) })
  const EDITS = {
    type: (writer, at) => writer.at(...at.slice(0, 2)).type('so '),
    overtype: (writer, at) => writer.at(...at).type('q'),
    cut: (writer, at) => writer.at(...at).run(deleteBackward),
    backspace: (writer, [block]) => writer.at(block, 0).run(deleteBackward),
    enter: (writer, at) => writer.at(...at.slice(0, 2)).run(enter()),
    retype: (writer, at) => writer.at(...at.slice(0, 2)).run(setKind(at[3] ? 'action' : 'scene_heading')),
    paste: (writer, at) =>
      writer
        .at(...at)
        .run(
          command((tr) =>
            insertBlocks(tr, [
              plainBlock('scene_heading', 'EXT. NEW', { number: '3' }),
              plainBlock('action', sentences(77, 20)),
            ]),
          ),
        ),
    move: ({ doc, blocks }, [from, , to]) =>
      moveScene(doc, blocks[from].id, scenesOf(blocks)[(to * 7) % 10]?.block.id ?? null),
    omit: ({ doc, blocks }, [at]) => omitScene(doc, blocks[at].id),
    restore: ({ doc, blocks }) => restoreScene(doc, blocks.find(({ attrs }) => attrs?.omitted)?.id, newId),
    remove: ({ doc, blocks }, [from, , to]) =>
      applyChanges(doc, [{ type: 'remove', ids: blocks.slice(from, to + 1).map(({ id }) => id) }]),
    rewrite: ({ doc, blocks }, [at]) =>
      applyChanges(
        doc,
        spliceChanges(indexOf(doc), [
          {
            id: blocks[at].id,
            splices: [{ from: 0, to: Math.min(4, printedText(blocks[at]).length), text: sentences(88, 4) }],
          },
        ]),
      ),
    issue: ({ doc }) => issue(doc),
  }
  const step = fc.record({
    name: fc.constantFrom(...Object.keys(EDITS)),
    from: spot,
    to: spot,
    span: fc.oneof(fc.nat(2), fc.nat(25)),
  })
  const rangeOf = ({ blocks: { length } }, { from, to, span }) => {
    const block = from.block % length
    return [block, from.offset, Math.min(length - 1, block + span), to.offset]
  }
  const printed = ({ doc }) => {
    const pages = pagesOf(doc)
    return pages.pages.map(({ label, block }, page) => {
      const lines = pageLines(pages, page).filter((line) => line.block !== undefined)
      const sheet = lines.map((line) => `${line.x} ${line.baseline} ${lineText(line)}`).join('\n')
      return { label, sheet, set: pageRevision(pages, page)?.id, first: block, last: lines.at(-1)?.block ?? block }
    })
  }
  const settings = { seed: 8, numRuns: 120 }

  test('no locked number changes or is reused, no untouched page changes, and every changed page is revised', async () => {
    await fc.assert(
      fc.property(fc.array(step, { minLength: 1, maxLength: 6 }), (steps) => {
        const writer = lock(new Replica(START))
        let issued = printed(writer)
        for (const one of steps) {
          const [before, pages, range] = [writer.blocks, printed(writer), rangeOf(writer, one)]
          const { lockedNumbers } = productionOf(writer.doc)
          EDITS[one.name](writer, range)
          writer.check()

          const now = scenesOf(writer.blocks)
          expect(new Set(now.map(({ number }) => number)).size).toBe(now.length)
          expect(now.map(({ number }) => number).filter((number) => lockedNumbers.includes(number))).toEqual(
            lockedNumbers,
          )
          for (const { number, block } of now.filter((scene) => lockedNumbers.includes(scene.number)))
            if (!block.attrs.omitted) expect(block.id).toBe(before.find(({ attrs }) => attrs?.number === number).id)

          const after = printed(writer)
          if (one.name === 'issue') {
            expect(after.map(({ label, sheet }) => [label, sheet])).toEqual(
              pages.map(({ label, sheet }) => [label, sheet]),
            )
            issued = after
          }
          const { activeRevision } = productionOf(writer.doc)
          const unrevised = after.filter(({ set }) => set !== activeRevision)
          for (const { label, sheet } of unrevised)
            expect(sheet, `page ${label}`).toBe(issued.find((page) => page.label === label)?.sheet)

          if (['move', 'omit', 'restore'].includes(one.name)) continue
          // The edit's reach is told here from its own range, not from the marks under test.
          const [first, last] = [range[0] - 1, range[2] + 1]
          const isClear = (page) => page.last < first || page.first > last
          const family = ({ label }) => pages.filter((page) => parseInt(page.label) === parseInt(label))
          for (const page of pages.filter((each) => each.set !== activeRevision && family(each).every(isClear)))
            expect(
              after.find(({ label }) => label === page.label),
              `page ${page.label}`,
            ).toMatchObject({ sheet: page.sheet, set: page.set })
        }
      }),
      settings,
    )
  }, 60_000)

  test('a key gives what the same letter would as any other edit', async () => {
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 3 }), fc.array(step, { minLength: 4, maxLength: 8 }), (edits, keys) => {
        const earlier = lock(new Replica(START))
        for (const one of edits) EDITS[one.name](earlier, rangeOf(earlier, one))
        const [typed, inserted] = ['input', undefined].map((uiEvent) => {
          const writer = new Replica(Y.encodeStateAsUpdate(earlier.doc))
          for (const one of keys) {
            writer.at(...rangeOf(writer, one).slice(0, 2))
            for (const letter of 'a .') writer.change((tr) => tr.insertText(letter).setMeta('uiEvent', uiEvent))
          }
          return writer.blocks
        })
        expect(typed).toEqual(inserted)
      }),
      { ...settings, numRuns: 40 },
    )
  })

  test('undoing a batch gives back the very blocks: marks, numbers and locks', async () => {
    await fc.assert(
      fc.property(step, step, fc.constantFrom('remove', 'move', 'rewrite'), (earlier, one, name) => {
        const writer = lock(new Replica(START))
        EDITS[earlier.name](writer, rangeOf(writer, earlier))
        const [before, range] = [indexOf(writer.doc).blocks, rangeOf(writer, one)]
        const { start, end } = scenesOf(before)
          .filter(({ block, heading }) => heading && !block.attrs?.omitted)
          .at(-1 - (one.span % 2))
        const move = () =>
          applyChanges(writer.doc, [
            {
              type: 'move',
              at: { side: 'before', id: scenesOf(before)[0].block.id },
              ids: before.slice(start, end).map(({ id }) => id),
            },
          ])
        const record = name === 'move' ? move() : EDITS[name](writer, range)
        applyChanges(writer.doc, finish(planUndo(writer.doc, JSON.parse(JSON.stringify(record)))))
        expect(indexOf(writer.doc).blocks).toEqual(before)
      }),
      settings,
    )
  }, 60_000)
})
