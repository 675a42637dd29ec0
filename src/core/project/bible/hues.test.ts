import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { hueOfName, speakerHues } from './hues'
import { addEntity, setAlias } from './stored-entities'

test('a speaker has the hue of their entry, also under another name or with no entry stored', () => {
  const project = new Y.Doc()
  const name = 'Mara O’Neill'
  setAlias(project, { id: addEntity(project, 'character', name), name }, 'Mom', true)
  expect(['MOM', "MARA O'NEILL", 'TAM'].map(speakerHues(project))).toEqual([name, name, 'Tam'].map(hueOfName))
})
