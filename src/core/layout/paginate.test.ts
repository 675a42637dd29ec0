import { describe, expect, test } from 'vitest'
import { plainBlock } from '../document/block'
import { pageLines } from './lines'
import { pageLabelled, pageStarts, paginate } from './paginate'
import { lineText, padding, pageTexts, speech, withLockedPages } from './testing/scripts'

const pagesOf = (blocks, settings) => pageTexts(paginate({ blocks, settings }))
const sentence = (number) => `Sentence number ${number} keeps going.`
const sentences = (count) => Array.from({ length: count }, (_, at) => sentence(at + 1))
const dual = (...blocks) => [{ ...blocks[0], attrs: { dual: true } }, ...blocks.slice(1)]

describe('where a page ends', () => {
  test('Letter holds 54 lines and A4 58', () => {
    const blocks = Array.from({ length: 60 }, () => plainBlock('general', 'x'))
    expect(pagesOf(blocks)[0]).toHaveLength(54)
    expect(pagesOf(blocks, { paper: 'a4' })[0]).toHaveLength(58)
  })

  test('an empty script has one page', () => {
    expect(pageStarts(paginate({ blocks: [] }))).toEqual([{ label: '1', block: 0, offset: 0 }])
  })

  test('a cue is not stranded, and one long sentence is not split', () => {
    const pages = pagesOf([...padding(26), ...speech('NED', `${'word '.repeat(17)}end.`)])
    expect(pages[0].at(-1)).toBe('Line 26.')
    expect(pages[1]).toHaveLength(4)
    expect(pages[1][0]).toBe('NED')
  })

  test('a split speech gets (MORE) and its cue again, outside the 54 lines', () => {
    const pagination = paginate({ blocks: [...padding(25), ...speech('Ned', sentences(6).join(' '))] })
    const [first, second] = pageTexts(pagination)
    expect(first.slice(-5)).toEqual(['NED', ...sentences(3), '(MORE)'])
    expect(second).toEqual(["NED (CONT'D)", ...sentences(6).slice(3)])
    expect(pageLines(pagination, 0).at(-1)).toMatchObject({ x: 252, baseline: 728 })
    expect(pageLines(pagination, 1).map((line) => line.baseline)).toEqual([68, 80, 92, 104])
  })

  test('two lines go over, and a title’s full stop ends no sentence', () => {
    expect(pagesOf([...padding(25), ...speech('NED', sentences(4).join(' '))])[1]).toHaveLength(3)
    const text = `${sentence(1)} Somebody should now go and get Dr. ${'word '.repeat(15)}`
    expect(pagesOf([...padding(25), ...speech('NED', text)])[1][0]).toBe('NED')
  })

  test('without the sentence rule, any line may end a page', () => {
    const blocks = [...padding(25), ...speech('NED', 'word '.repeat(42))]
    expect(pagesOf(blocks, { breakAtSentences: false })[1]).toHaveLength(4)
  })

  test('a heading stays with its scene and a transition with what it ends', () => {
    const scene = [plainBlock('scene_heading', 'int. barn'), plainBlock('action', 'Hay.')]
    expect(pagesOf([...padding(26), ...scene])[1]).toEqual(['INT. BARN', 'Hay.'])
    expect(pagesOf([...padding(27), plainBlock('transition', 'cut to:')])[1]).toEqual(['Line 27.', 'CUT TO:'])
  })

  test('page breaks and acts start pages, and what does not print takes no room', () => {
    const note = { kind: 'action', runs: [{ text: 'later', marks: { note: true } }] }
    const [a, b] = padding(2)
    const pageBreak = plainBlock('page_break', '')
    const blocks = [plainBlock('section', 'One'), a, note, pageBreak, b, plainBlock('act_start', 'Act two'), pageBreak]
    expect(pagesOf(blocks)).toEqual([['Line 1.'], ['Line 2.'], ['ACT TWO']])
  })

  test('a sentence longer than a page loses nothing', () => {
    const pages = pagesOf([plainBlock('action', 'word '.repeat(12 * 400))])
    expect(pages.map((page) => page.length)).toEqual([54, 54, 54, 54, 54, 54, 54, 22])
  })

  test('offsets for other programs count code points', () => {
    const blocks = [plainBlock('action', '😀\n'.repeat(60))]
    expect(pageStarts(paginate({ blocks }))[1]).toEqual({ label: '2', block: 0, offset: 108 })
  })
})

describe('dual dialogue', () => {
  const pair = [...speech('UMA', 'Left!'), ...dual(...speech('BO', sentence(1)))]

  test('stands side by side and is as tall as its longer column', () => {
    const lines = pageLines(paginate({ blocks: [...pair, ...padding(1)] }), 0)
    expect(lines.map((line) => [lineText(line), line.baseline])).toEqual([
      ['UMA', 80],
      ['Left!', 92],
      ['BO', 80],
      ['Sentence number 1 keeps', 92],
      ['going.', 104],
      ['Line 1.', 128],
    ])
    expect([lines[1].x, lines[3].x]).toEqual([108, 331.2])
  })

  test('moves to the next page whole, unless no page can hold it', () => {
    expect(pagesOf([...padding(26), ...pair])[1][0]).toBe('UMA')
    const long = [...speech('UMA', sentences(70).join(' ')), ...dual(...speech('BO', 'No.'))]
    expect(pagesOf(long).map((page) => page.at(-1))).toEqual(['(MORE)', 'No.'])
  })
})

test('(CONT’D) is added within a scene, once, unless it is turned off', () => {
  const cues = ['ANN', 'ann (v.o.)', 'ANN (cont’d)', 'BO'].flatMap((name) => speech(name))
  const blocks = [...cues, plainBlock('scene_heading', 'INT. HALL'), ...speech('BO')]
  expect(pagesOf(blocks)[0]).toEqual(['ANN', "ANN (V.O.) (CONT'D)", 'ANN (CONT’D)', 'BO', 'INT. HALL', 'BO'])
  expect(pagesOf(blocks, { autoContinued: false })[0][1]).toBe('ANN (V.O.)')
})

test('each printed line knows the revision sets that changed it', () => {
  const runs = [
    { text: 'Old.\n' },
    { text: 'Blue ', marks: { revision: 'b' } },
    { text: 'pink.', marks: { revision: 'p' } },
  ]
  const blocks = [{ kind: 'action', runs }, plainBlock('action', 'Cut.', { revised: 'p' })]
  expect(pageLines(paginate({ blocks }), 0).map((line) => line.revisions)).toEqual([[], ['b', 'p'], ['p']])
})

describe('locked pages', () => {
  const script = withLockedPages(paginate({ blocks: padding(27 * 4) }))
  const edited = (...splice) => paginate({ ...script, blocks: script.blocks.toSpliced(...splice) })
  const labels = (pagination) => pagination.pages.map((page) => page.label).join(' ')

  test('overflow goes to A pages and the next page stays put', () => {
    const pagination = edited(30, 0, ...padding(30))
    expect(labels(pagination)).toBe('1 2 2A 2B 3 4')
    expect(pageTexts(pagination)[4]).toEqual(pageTexts(paginate(script))[2])
  })

  test('cuts leave white space', () => {
    expect(pageTexts(edited(30, 20)).map((page) => page.length)).toEqual([27, 7, 27, 27])
  })

  test('an emptied page joins the one before, or the first the one after', () => {
    expect(labels(edited(54, 27))).toBe('1 2-3 4')
    expect(labels(edited(0, 27))).toBe('1-2 3 4')
  })

  test('a page is found by any number that it stands for', () => {
    expect(['3', ' ４.', '5', ''].map((typed) => pageLabelled(edited(54, 27), typed))).toEqual([1, 2, -1, -1])
    expect(pageLabelled(edited(30, 0, ...padding(1)), '2a')).toBe(2)
  })

  test('a page that lost only its lock keeps its number', () => {
    expect(labels(edited(54, 1))).toBe('1 2 3 4')
  })

  test('relocked pages keep their labels and take new ones between them', () => {
    const unlocked = (pagination) => ({
      ...pagination,
      blocks: pagination.blocks.map(({ kind, runs }) => ({ kind, runs })),
    })
    const relocked = withLockedPages(unlocked(edited(30, 0, ...padding(30))))
    expect(labels(paginate(relocked))).toBe('1 2 2A 2B 3 4')
    expect(labels(paginate({ ...relocked, blocks: relocked.blocks.toSpliced(60, 0, ...padding(1)) }))).toBe(
      '1 2 2A 2AA 2B 3 4',
    )
    const merged = withLockedPages(unlocked(edited(54, 27)))
    expect(labels(paginate({ ...merged, blocks: merged.blocks.toSpliced(30, 0, ...padding(1)) }))).toBe('1 2-3 3A 4')
  })

  test('a copied lock names no second page', () => {
    expect(labels(edited(90, 0, script.blocks[27]))).toBe('1 2 3 4 5')
  })

  test('locks count for nothing once pages are unlocked', () => {
    expect(paginate({ blocks: script.blocks.toSpliced(1, 60) }).pages).toHaveLength(2)
  })
})
