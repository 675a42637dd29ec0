import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { indexOf } from '../document/block-index'
import { finish } from '../document/steps'
import { parseFountainBlocks } from '../fountain/parse'
import { applyChanges } from './apply'
import { setBlocks, spliceChanges } from './blocks'
import { finder, findReplacements } from './find'
import { blocksOf, fountainOf, newId, scriptOf } from './testing/documents'
import { diffWords } from './word-diff'

const SCRIPT =
  'INT. MILL - DAY #4#\n\nThe *old* belt.[[note]]\n\nWREN\nLate.\n\nTAM\nLate.\n\nWREN\nVery late.\n\nDust.'

test('a document becomes any earlier state of itself, ids included', async () => {
  const state = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { minLength: 1 })
  const property = fc.property(fc.array(state, { maxLength: 4 }), (states) => {
    const doc = scriptOf(SCRIPT)
    const original = blocksOf(doc)
    for (const [round, positions] of states.entries()) {
      const target = positions.map((at) =>
        at === round
          ? { ...original[at], kind: 'shot', runs: [{ text: 'Late', marks: { bold: true } }] }
          : original[at],
      )
      setBlocks(doc, target, newId)
      expect(blocksOf(doc)).toEqual(target)
    }
    setBlocks(doc, original, newId)
    expect(blocksOf(doc)).toEqual(original)
  })
  await fc.assert(property, { seed: 3, numRuns: 150 })
})

test('blocks without ids continue those that they resemble, and equal ones write nothing', () => {
  const doc = scriptOf(SCRIPT)
  const { elements } = indexOf(doc)
  const revised = SCRIPT.replace('TAM\nLate.\n\n', '').replace('Very late', 'Very, very late')
  setBlocks(doc, parseFountainBlocks(revised), newId)
  expect(fountainOf(doc)).toBe(revised)
  expect(indexOf(doc).elements.every((element) => elements.includes(element))).toBe(true)
  let updates = 0
  doc.on('update', () => updates++)
  setBlocks(doc, parseFountainBlocks(revised), newId)
  expect(updates).toBe(0)
})

test('a range never takes an id from outside it', () => {
  const doc = scriptOf(SCRIPT)
  const [heading] = blocksOf(doc)
  setBlocks(doc, [heading], newId, { from: 8, to: 9 })
  expect(blocksOf(doc).filter(({ id }) => id === heading.id)).toEqual([heading])
  expect(blocksOf(doc).at(-1).runs).toEqual(heading.runs)
})

test.each([
  ['Will', { matchCase: true, wholeWord: true }, 'Will will Willow Will’s', ['Will', 'Will']],
  ['éloïse', {}, 'ÉLOÏSE, e\u0301loi\u0308se, eloise', ['ÉLOÏSE', 'e\u0301loi\u0308se']],
  ['Zoe', { wholeWord: true }, 'Zoé Zoe\u0301 Zoe说', ['Zoe']],
  ['阿岚', { wholeWord: true }, '他叫阿岚来', ['阿岚']],
  ['바다', { wholeWord: true }, '바다에서는 바다코끼리 앞바다 바다', ['바다', '바다']],
  ['(V.O.)', { wholeWord: true }, 'TAM(V.O.)s (VxOx)', ['(V.O.)']],
])('finds %s', (query, options, text, expected) => {
  expect(finder(query, options)(text).map(({ from, to }) => text.slice(from, to))).toEqual(expected)
})

test('a diff shows whole phrases', () => {
  const show = (before, after) =>
    diffWords(before, after).map(({ kind, text }) => ({ same: '', removed: '-', added: '+' })[kind] + text)
  expect(show('The old belt snaps.', 'The new rope snaps.')).toEqual(['The ', '-old belt', '+new rope', ' snaps.'])
  expect(show('她推开了窗户。', '她推开了大门。')).toEqual(['她推开了', '-窗户', '+大门', '。'])
})

test('the writer’s replace all keeps emphasis and notes, and signs nothing', () => {
  const doc = scriptOf('The *old* belt.[[old]]\n\nOld and bold.')
  applyChanges(
    doc,
    spliceChanges(indexOf(doc), finish(findReplacements(blocksOf(doc), 'old', 'new', { wholeWord: true }))),
  )
  expect(fountainOf(doc)).toBe('The *new* belt.[[old]]\n\nnew and bold.')
  expect(JSON.stringify(blocksOf(doc))).not.toContain('author')
})
