import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { blocksOf, exchange, replicaOf, scriptOf } from '../edits/testing/documents'
import { addShot, clockTime, moveShot, readStoryboard, removeShot, shotsOf } from './shots'

const blocks = blocksOf(scriptOf('EXT. PIER - DAY\n\nGulls.\n\nINT. FERRY - NIGHT\n\nRain.'))
const [pier, ferry] = readStoryboard(new Y.Doc(), 'one', blocks).scenes
const at = (scene, beforeId) => ({ episodeId: 'one', scene, beforeId })
const outline = (project, script = blocks) => {
  const { scenes, loose } = readStoryboard(project, 'one', script)
  return [...scenes.map(({ shots }) => shots), loose].map((shots) => shots.map((s) => `${s.label} ${s.id}`).join(', '))
}

function boarded() {
  const project = new Y.Doc()
  addShot(project, 'a', at(pier))
  addShot(project, 'c', at(ferry))
  addShot(project, 'b', at(pier))
  addShot(project, 'other', { episodeId: 'two', scene: pier })
  return project
}

test('shots are numbered within their scene, and move within it and to another', () => {
  const project = boarded()
  expect(outline(project)).toEqual(['1.1 a, 1.2 b', '2.1 c', ''])
  moveShot(project, 'b', at(pier, 'a'))
  expect(outline(project)).toEqual(['1.1 b, 1.2 a', '2.1 c', ''])
  moveShot(project, 'b', at(ferry))
  moveShot(project, 'c', at(ferry, 'c'))
  expect(outline(project)).toEqual(['1.1 a', '2.1 c, 2.2 b', ''])
})

test('a removed shot comes back whole, in its place', () => {
  const project = boarded()
  shotsOf(project).update('a', { note: 'Wide', frame: 'hash' })
  const before = shotsOf(project).all()
  const putBack = removeShot(project, 'a')
  expect(outline(project)).toEqual(['1.1 b', '2.1 c', ''])
  putBack()
  expect(shotsOf(project).all()).toEqual(before)
})

test('the shots of a deleted or omitted scene are kept, with its heading', () => {
  const project = boarded()
  expect(outline(project, blocks.slice(2))).toEqual(['1.1 c', '1 a, 2 b'])
  const omitted = [{ ...blocks[0], attrs: { omitted: blocks.slice(0, 2) } }, ...blocks.slice(2)]
  expect(outline(project, omitted)).toEqual(['2.1 c', '1 a, 2 b'])
  expect(readStoryboard(project, 'one', omitted).loose[0].heading).toBe('EXT. PIER - DAY')
})

test("one writer's move and words keep another's words in the same note", () => {
  const mine = boarded()
  const theirs = replicaOf(mine)
  moveShot(mine, 'a', at(ferry, 'c'))
  shotsOf(mine).update('a', { note: 'Lower' })
  shotsOf(theirs).update('a', { note: 'Closer' })
  exchange(mine, theirs)
  expect(outline(theirs)).toEqual(['1.1 b', '2.1 a, 2.2 c', ''])
  expect(shotsOf(mine).get('a').note).toMatch(/^(CloserLower|LowerCloser)$/)
})

test('lengths read as a clock', () => {
  expect([0, 2.5, 59.6, 65, 3665].map(clockTime)).toEqual(['0:00', '0:03', '1:00', '1:05', '1:01:05'])
})
