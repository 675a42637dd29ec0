import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { listParts, movePart, partsOf } from './parts'

test.each([
  ['a', 1, 'bac'],
  ['a', 2, 'bca'],
  ['c', 0, 'cab'],
  ['c', 1, 'acb'],
])('moving %s to %i passes over removed parts', (id, position, order) => {
  const project = new Y.Doc()
  for (const name of 'xaybzc') partsOf(project).insert(name, { title: '', removed: 'xyz'.includes(name) || undefined })
  movePart(project, id, position)
  expect(
    listParts(project)
      .map((part) => part.id)
      .join(''),
  ).toBe(order)
})
