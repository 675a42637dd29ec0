import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { plainBlock } from '../../document/block'
import { storedText } from '../../document/runs'
import { applyChanges } from '../../edits/apply'
import { moveScene } from '../../edits/blocks'
import { textOf } from '../../edits/spans'
import { blocksOf, blockWith, newId, positionWith, replicaOf, scriptOf, typeAfter } from '../../edits/testing/documents'
import { anchorOnLine, anchorOnWords, locateAnchor } from './anchors'
import { commentAnchor } from './comment-schemas'
import { squeeze } from './find-quote'

const SCRIPT = `INT. PIER OFFICE - DAY

Gulls wheel past the window. The kettle sings on the stove.

Mara counts the boats.

MARA
He is late again.

EXT. OPEN SEA - NIGHT

A bell rings far out on the black water. 雨下了一整夜，咖啡早已凉透。

TOM
He is late again.
`

const pointOf = (doc, line, words, end = false) => ({
  block: positionWith(doc, line),
  offset: storedText(blockWith(doc, line)).indexOf(words) + (end ? words.length : 0),
})
const on = (doc, words, line = words) =>
  anchorOnWords(doc, { from: pointOf(doc, line, words), to: pointOf(doc, line, words, true) })
const updated = (block, text) => ({ type: 'update', block: { ...block, runs: [{ text }] } })

const rewrite = (old, text) => (doc) =>
  applyChanges(doc, [updated(blockWith(doc, old), storedText(blockWith(doc, old)).replace(old, text))])
const type = (words, text) => (doc) => typeAfter(doc, words, text)
const remove = (words) => (doc) => applyChanges(doc, [{ type: 'remove', ids: [blockWith(doc, words).id] }])
const move = (doc) => moveScene(doc, blocksOf(doc)[0].id, null)
const splitBefore = (words) => (doc) => {
  const [block, text] = [blockWith(doc, words), storedText(blockWith(doc, words))]
  const blocks = [{ ...plainBlock('action', text.slice(text.indexOf(words))), id: newId() }]
  applyChanges(doc, [
    updated(block, text.slice(0, text.indexOf(words))),
    { type: 'insert', at: { side: 'after', id: block.id }, blocks },
  ])
}
const joinUp = (words) => (doc) => {
  const [above, block] = blocksOf(doc).slice(positionWith(doc, words) - 1)
  applyChanges(doc, [updated(above, `${storedText(above)} ${storedText(block)}`), { type: 'remove', ids: [block.id] }])
}

/** The same on a computer that only ever saw the end result. */
function wordsAt(doc, anchor) {
  const [here, there] = [doc, replicaOf(doc)].map((copy) => {
    const span = locateAnchor(copy, commentAnchor.parse(anchor))
    return span && textOf(blocksOf(copy), span)
  })
  expect(there).toBe(here)
  return here
}

describe('an anchor on words', () => {
  test.each([
    ['typing around them', 'kettle sings', [type('The ', 'old '), type('sings', ' loudly')], 'kettle sings'],
    ['typing inside them', 'kettle sings', [type('kettle', ' softly')], 'kettle softly sings'],
    ['a rewrite', 'The kettle sings on', [rewrite('sings', 'screams')], 'The kettle screams on'],
    ['a split before them', 'kettle', [splitBefore('The kettle')], 'kettle'],
    ['a split inside them', 'kettle sings on', [splitBefore('sings')], 'kettle \nsings on'],
    ['a split in Chinese', '咖啡', [splitBefore('咖啡')], '咖啡'],
    ['a join', 'counts', [joinUp('Mara counts')], 'counts'],
    ['a scene move', 'kettle', [move], 'kettle'],
    ['a move, then a rewrite', 'The kettle sings on', [move, rewrite('sings', 'screams')], 'The kettle screams on'],
    ['a split, then typing', 'kettle sings', [splitBefore('The kettle'), type('kettle', ' now')], 'kettle now sings'],
    [
      'a join, then typing',
      'counts the boats',
      [joinUp('Mara counts'), type('counts', ' all')],
      'counts all the boats',
    ],
    [
      'a cut and paste',
      'kettle sings',
      [rewrite('kettle sings', ''), type('far out', ' kettle sings')],
      'kettle sings',
    ],
    ['their deletion', 'kettle sings', [rewrite('kettle sings', '')], undefined],
    ['the deletion of a common word', 'the', [rewrite('past the', 'past')], undefined],
    ['the deletion of their line', 'counts the boats', [remove('Mara counts')], undefined],
    ['the deletion of a line that has a twin', 'He is late again.', [remove('He is late')], undefined],
  ])('%s', (_name, words, edits, expected) => {
    const doc = scriptOf(SCRIPT)
    const anchor = on(doc, words)
    for (const edit of edits) edit(doc)
    expect(wordsAt(doc, anchor)).toBe(expected)
  })

  test('keeps to its own twin when the two change places', () => {
    const doc = scriptOf(SCRIPT)
    const anchor = on(doc, 'late again')
    move(doc)
    expect(locateAnchor(doc, anchor).from.block).toBe(blocksOf(doc).length - 1)
  })

  test('over several lines keeps what is left of them', () => {
    const doc = scriptOf(SCRIPT)
    const anchor = anchorOnWords(doc, {
      from: pointOf(doc, 'stove', 'stove'),
      to: pointOf(doc, 'boats', 'counts', true),
    })
    move(doc)
    expect(wordsAt(doc, anchor)).toBe('stove.\nMara counts')

    const other = scriptOf(SCRIPT)
    const long = anchorOnWords(other, {
      from: pointOf(other, 'stove', 'stove'),
      to: pointOf(other, 'boats', 'counts', true),
    })
    remove('Mara counts')(other)
    expect(wordsAt(other, long)).toBe('stove.')
  })

  test('goes by its quote when its range is unreadable, and is gone in an empty document', () => {
    const doc = scriptOf(SCRIPT)
    const anchor = { ...on(doc, 'kettle'), range: { from: '', to: '/////w==' } }
    expect(wordsAt(doc, anchor)).toBe('kettle')
    expect(wordsAt(new Y.Doc(), anchor)).toBeUndefined()
  })
})

test('an anchor on a line stays through a full rewrite, and follows a join', () => {
  for (const [edit, expected] of [
    [rewrite('Mara counts the boats.', 'Nobody moves.'), 'Nobody moves.'],
    [joinUp('Mara counts'), 'Mara counts the boats.'],
    [remove('Mara counts'), undefined],
  ]) {
    const doc = scriptOf(SCRIPT)
    const anchor = anchorOnLine(doc, positionWith(doc, 'Mara counts'))
    edit(doc)
    expect(wordsAt(doc, anchor)).toBe(expected)
  }
})

test('any run of splits, joins and moves leaves an anchor on its words', async () => {
  const words = ['wheel', 'window', 'kettle', 'stove', 'counts', 'boats']
  const edit = fc.tuple(
    fc.constantFrom(splitBefore, joinUp, () => move),
    fc.constantFrom(...words),
  )
  const quote = fc.constantFrom(...words, 'past the window. The kettle sings', 'counts the boats')
  await fc.assert(
    fc.property(quote, fc.array(edit, { maxLength: 8 }), (quoted, edits) => {
      const doc = scriptOf(SCRIPT)
      const anchor = on(doc, quoted)
      for (const [change, word] of edits) if (positionWith(doc, word) > 0) change(word)(doc)
      expect(squeeze(wordsAt(doc, anchor))).toBe(squeeze(quoted))
    }),
    { seed: 1, numRuns: 150 },
  )
})
