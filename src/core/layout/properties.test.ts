import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { plainBlock, SCRIPT_KINDS } from '../document/block'
import { printedText } from '../document/runs'
import { bottomOf, lowest } from './flow'
import { isPrinted, pageMetrics } from './metrics'
import { pageAt, pagePieces, paginate } from './paginate'
import { pageTexts, withLockedPages } from './testing/scripts'

const words = fc.constantFrom(
  'a ',
  'lantern ',
  'It ends. ',
  'well-worn and rather long ',
  'Why not? ',
  '船来了。',
  '\n',
)
const text = fc.array(words, { maxLength: 24, size: 'max' }).map((parts) => parts.join(''))
const cue = fc
  .tuple(fc.constantFrom('ANN', 'BO', 'THE VOICE ON THE KITCHEN RADIO (V.O.)'), fc.nat(3))
  .map(([name, dual]) => plainBlock('character', name, dual === 0 ? { dual: true } : undefined))
const kind = fc.constantFrom(...SCRIPT_KINDS, ...Array(12).fill('dialogue'), ...Array(5).fill('action'))
const block = fc.oneof(
  { weight: 1, arbitrary: cue },
  { weight: 3, arbitrary: fc.tuple(kind, text).map(([kind, text]) => plainBlock(kind, text)) },
)
const blocks = fc.array(block, { minLength: 30, maxLength: 90, size: 'max' })
// Short pages, so that a few blocks make many.
const settings = fc.constantFrom(
  { topMargin: 260, bottomMargin: 260 },
  { topMargin: 200, bottomMargin: 200, elements: { dialogue: { lineSpacing: 2 } } },
  { paper: 'a4', topMargin: 280, bottomMargin: 280, breakAtSentences: false },
)
const edit = fc.record({ at: fc.nat(), removed: fc.nat(3), added: fc.array(block, { maxLength: 3 }) })
const run = { seed: 7, numRuns: 80 }

test('incremental pagination equals a full one after any edits, locked or not', async () => {
  await fc.assert(
    fc.property(blocks, settings, fc.boolean(), fc.array(edit, { minLength: 8 }), (blocks, settings, lock, edits) => {
      let pagination = paginate(lock ? withLockedPages(paginate({ blocks, settings })) : { blocks, settings })
      for (const { at, removed, added } of edits) {
        const edited = pagination.blocks.toSpliced(at % (pagination.blocks.length + 1), removed, ...added)
        pagination = paginate({ ...pagination, blocks: edited }, pagination)
        const fresh = paginate({ ...pagination, blocks: edited.map((block) => ({ ...block })) })
        expect(pagination.pages).toEqual(fresh.pages)
      }
    }),
    run,
  )
})

test('pagination that stops short is right as far as it says, and ends as a full one, with edits in between', async () => {
  const stops = fc.array(fc.tuple(edit, fc.nat(3)), { minLength: 8 })
  await fc.assert(
    fc.property(blocks, settings, fc.boolean(), stops, (blocks, settings, lock, stops) => {
      const script = lock ? withLockedPages(paginate({ blocks, settings })) : { blocks, settings }
      let pagination = paginate(script, undefined, 4)
      for (const [{ at, removed, added }, most] of stops) {
        const edited = pagination.blocks.toSpliced(at % (pagination.blocks.length + 1), removed, ...added)
        pagination = paginate({ ...pagination, blocks: edited }, pagination, most)
        const whole = paginate(pagination).pages
        const set = (pages) =>
          pages.filter(({ block }) => block < (pagination.setUpTo ?? Infinity)).map((page) => ({ ...page, label: '' }))
        expect(set(pagination.pages)).toEqual(set(whole))
        let resumed = pagination
        while (resumed.setUpTo !== undefined) resumed = paginate(resumed, resumed, 2)
        expect(resumed.pages).toEqual(whole)
        if (at % 3 === 0) pagination = resumed
      }
    }),
    run,
  )
})

test('every word is on exactly one page, and no page runs over', async () => {
  const squeezed = (text) => text.replaceAll("(CONT'D)", '').replace(/\s/g, '')
  await fc.assert(
    fc.property(blocks, settings, (blocks, settings) => {
      const pagination = paginate({ blocks, settings })
      const pieces = pagination.pages.flatMap((_, page) => pagePieces(pagination, page))
      expect(pagination.pages.map((page) => page.filled)).toEqual(
        pagination.pages.map((_, page) => lowest(pagePieces(pagination, page))),
      )
      const set = pieces.map((piece) => piece.text.slice(piece.starts[0], piece.end)).join('')
      expect(squeezed(set)).toBe(squeezed(blocks.filter(isPrinted).map(printedText).join('')))
      expect(Math.max(...pieces.map(bottomOf))).toBeLessThanOrEqual(pageMetrics(settings).room)
    }),
    run,
  )
})

test('locking changes no page, and an insertion then changes only its own', async () => {
  await fc.assert(
    fc.property(blocks, settings, fc.nat(), text, (blocks, own, place, text) => {
      const free = paginate({ blocks, settings: { ...own, autoContinued: false } })
      const locked = paginate(withLockedPages(free))
      const byLabel = (pagination) =>
        new Map(pageTexts(pagination).map((lines, page) => [pagination.pages[page].label, lines]))
      expect(byLabel(locked)).toEqual(byLabel(free))

      const at = blocks.findIndex((block, index) => index >= place % blocks.length && block.kind === 'action') + 1
      fc.pre(at > 0)
      const touched = locked.pages[pageAt(locked, { block: at - 1, offset: Infinity })].label
      const after = byLabel(paginate({ ...locked, blocks: locked.blocks.toSpliced(at, 0, plainBlock('action', text)) }))
      for (const [label, lines] of byLabel(locked)) if (label !== touched) expect(after.get(label)).toEqual(lines)
    }),
    run,
  )
})

test('an edit in a long script keeps the pages that it does not reach', () => {
  const blocks = Array.from({ length: 30_000 }, (_, at) => plainBlock(at % 9 ? 'action' : 'scene_heading', 'A line.'))
  const before = paginate({ blocks })
  const after = paginate({ blocks: blocks.with(15_001, plainBlock('action', 'A longer line.')) }, before)
  expect(after.pages.filter((page, at) => page !== before.pages[at]).length).toBeLessThanOrEqual(3)
})
