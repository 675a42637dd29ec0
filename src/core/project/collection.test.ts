import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { OrderedCollection } from './collection'

test('a record fits between two that were added at one spot at once, and edits of different fields both win', () => {
  const [here, there] = [new Y.Doc(), new Y.Doc()]
  const [mine, theirs] = [here, there].map((doc) => new OrderedCollection(doc, 'beats'))
  const merge = () => {
    Y.applyUpdate(here, Y.encodeStateAsUpdate(there))
    Y.applyUpdate(there, Y.encodeStateAsUpdate(here))
  }
  mine.insert('a', {})
  theirs.insert('b', {})
  merge()
  mine.insert('z', {}, 1)
  mine.update('a', { title: 'Storm' })
  theirs.update('a', { text: 'It breaks.' })
  merge()
  expect(theirs.all()).toMatchObject([{ id: 'a', title: 'Storm', text: 'It breaks.' }, { id: 'z' }, { id: 'b' }])
})
