import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { indexOf } from '../document/block-index'
import { sliceRuns, storedText } from '../document/runs'
import { Refusal } from '../protocol/refusal'
import { applyChanges } from './apply'
import { chapterText } from './chapter-text'
import { planNovelEdits } from './novel-ops'
import { checkEdits, editChapter } from './testing/check-edits'
import { blocksOf, blockWith, chapterOf, newId, proseOf, typeAfter } from './testing/documents'
import { spliceText } from './word-diff'

const CHAPTER = '# Frost\n\nShe *never once* looked back at the mill.\n\n---\n\n“Wait — please,” he said.\n\nSnow fell.'

describe('an edit, its undo and a co-writer', () => {
  test.each([
    [
      'emphasis around it stays',
      [{ op: 'replace', find: 'once looked back', replace: 'once glanced back' }],
      CHAPTER.replace('looked', 'glanced'),
    ],
    [
      'words put into italics are italic',
      [{ op: 'insert_after', find: 'never', text: ', not' }],
      CHAPTER.replace('never', 'never, not'),
    ],
    [
      'a heading stays a heading',
      [{ op: 'replace', find: 'Frost', replace: 'Thaw' }],
      CHAPTER.replace('Frost', 'Thaw'),
    ],
    [
      'append',
      [
        { op: 'append', text: 'Dawn.\n\n* * *\n\nNoon.' },
        { op: 'append', text: 'Dusk.' },
      ],
      `${CHAPTER}\n\nDawn.\n\n---\n\nNoon.\n\nDusk.`,
    ],
    ['a paragraph before a heading', [{ op: 'insert_before', find: 'Frost', text: 'One.\n\n' }], `One.\n\n${CHAPTER}`],
    [
      'paragraphs around a scene break',
      [
        { op: 'insert_after', find: '* * *', text: '\n\nB.' },
        { op: 'insert_before', find: '* * *', text: 'A.\n\n' },
      ],
      CHAPTER.replace('---', 'A.\n\n---\n\nB.'),
    ],
    [
      'splitting a paragraph',
      [{ op: 'replace', find: 'She ', replace: 'She ran.\n\nShe ' }],
      CHAPTER.replace('She', 'She ran.\n\nShe'),
    ],
    [
      'joining paragraphs',
      [{ op: 'replace', find: 'said.\n\nSnow', replace: 'said, as snow' }],
      CHAPTER.replace('said.\n\nSnow', 'said, as snow'),
    ],
    [
      'deleting whole paragraphs',
      [
        { op: 'replace', find: 'Frost', replace: '' },
        { op: 'replace', find: 'Snow fell.', replace: '' },
      ],
      CHAPTER.slice(9, -12),
    ],
    ['deleting a scene break', [{ op: 'replace', find: '* * *', replace: '' }], CHAPTER.replace('---\n\n', '')],
    [
      'several edits in one paragraph',
      [
        { op: 'replace', find: 'mill', replace: 'town' },
        { op: 'replace', find: ' back', replace: '' },
        { op: 'replace', find: 'She', replace: 'Wren' },
      ],
      CHAPTER.replace('She', 'Wren').replace('back at the mill', 'at the town'),
    ],
  ])('%s', (_, edits, expected) => {
    const doc = chapterOf(CHAPTER)
    checkEdits(doc, editChapter, edits)
    expect(proseOf(doc)).toBe(expected)
  })

  test('appending to an empty chapter', () => {
    const doc = chapterOf('')
    checkEdits(doc, editChapter, [
      { op: 'append', text: 'One.\n\nTwo.' },
      { op: 'append', text: 'Three.' },
    ])
    expect(proseOf(doc)).toBe('One.\n\nTwo.\n\nThree.')
  })

  test('random edits change the plain text as they say', async () => {
    const source = CHAPTER.replace('---\n\n', '')
    const { text } = chapterText(blocksOf(chapterOf(source)))
    const words = fc.array(fc.constantFrom('She', 'mill', '雪', ' ', '.', 'a\n\nb', '\n\nc', 'd\n\n'), { maxLength: 4 })
    const edit = fc
      .tuple(
        fc.constantFrom('replace', 'append', 'insert_before', 'insert_after'),
        fc.nat(text.length),
        fc.nat(30),
        words,
      )
      .map(([op, from, length, parts]) => ({
        op,
        find: text.slice(from, from + length),
        text: parts.join(''),
        replace: parts.join(''),
      }))
    const tidy = (plain) => plain.replace(/\s*\n\s*/g, '\n').trim()
    let applied = 0
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const doc = chapterOf(source)
      try {
        const splices = planNovelEdits(indexOf(doc), edits).map((plan) => plan.splice)
        checkEdits(doc, editChapter, edits)
        const expected = spliceText(
          text,
          splices.toSorted((a, b) => a.from - b.from || a.to - b.to),
        )
        expect(tidy(chapterText(blocksOf(doc)).text)).toBe(tidy(expected))
        applied++
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    })
    await fc.assert(property, { seed: 11, numRuns: 400 })
    expect(applied).toBeGreaterThan(100)
  })
})

test.each([
  [[{ op: 'replace', find: 'he ', replace: '' }], /occurs 3 times/],
  [[{ op: 'replace', find: 'Rain', replace: '' }], /does not occur/],
  [[{ op: 'replace', find: '"Wait--please," he', replace: '' }], '\n“Wait — please,” he\n'],
  [
    [
      { op: 'replace', find: 'the mill', replace: '' },
      { op: 'insert_after', find: 'mill.', text: '!' },
    ],
    /overlap/,
  ],
  [[{ op: 'append', text: ' ' }], /empty/],
])('refuses %j', (edits, message) => expect(() => planNovelEdits(indexOf(chapterOf(CHAPTER)), edits)).toThrow(message))

describe('undo after later writing', () => {
  const GLANCE = [{ op: 'replace', find: 'looked back', replace: 'glanced over' }]

  /** Presses Enter, which writes the rest of the paragraph anew. */
  function splitAfter(doc, words) {
    const block = blockWith(doc, words)
    const offset = storedText(block).indexOf(words) + words.length
    applyChanges(doc, [
      { type: 'update', block: { ...block, runs: sliceRuns(block.runs, 0, offset) } },
      {
        type: 'insert',
        at: { side: 'after', id: block.id },
        blocks: [{ id: newId(), kind: 'paragraph', runs: sliceRuns(block.runs, offset) }],
      },
    ])
  }

  test('typing right beside the words stays', () => {
    const doc = chapterOf('She looked back at it.')
    const undo = editChapter(doc, GLANCE)
    typeAfter(doc, 'She ', 'just ')
    typeAfter(doc, 'over', ', twice,')
    expect(undo()).toBe(true)
    expect(proseOf(doc)).toBe('She just looked back, twice, at it.')
  })

  test('typing inside the words refuses it, even where they stand again elsewhere', () => {
    const doc = chapterOf('She looked back at it.\n\nEnd.')
    const undo = editChapter(doc, GLANCE)
    typeAfter(doc, 'glanced', ' right')
    typeAfter(doc, 'End.', ' She glanced over at it.')
    expect(undo()).toBe(false)
  })

  test('the words are found after their paragraph was split before them', () => {
    const doc = chapterOf('Night. She looked back at it.')
    const undo = editChapter(doc, GLANCE)
    splitAfter(doc, 'Night. ')
    expect(undo()).toBe(true)
    expect(proseOf(doc)).toBe('Night. \n\nShe looked back at it.')
  })

  test('what was typed before and after an appended paragraph stays', () => {
    const doc = chapterOf('One.')
    const undo = editChapter(doc, [{ op: 'append', text: 'Theirs.' }])
    typeAfter(doc, 'One.', ' Two.Three.')
    splitAfter(doc, 'Two.')
    typeAfter(doc, 'Theirs.', 'Four.')
    expect(undo()).toBe(true)
    expect(proseOf(doc)).toBe('One. Two.\n\nThree.\n\nFour.')
  })

  test('batches on the same words come off in reverse order', () => {
    const doc = chapterOf('')
    const batches = [
      [{ op: 'append', text: 'She looked back.\n\nEnd.' }],
      GLANCE,
      [{ op: 'replace', find: 'She glanced over.', replace: '' }],
      [{ op: 'replace', find: 'End.', replace: 'Fin' }],
    ]
    const undos = batches.map((edits) => editChapter(doc, edits))
    expect(undos[1]()).toBe(false)
    expect(undos.toReversed().map((undo) => undo())).toEqual([true, true, true, true])
    expect(proseOf(doc)).toBe('')
  })
})
