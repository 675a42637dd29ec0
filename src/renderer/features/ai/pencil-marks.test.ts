import { expect, test } from 'vitest'
import { indexOf } from '@core/document/block-index'
import { finish } from '@core/document/steps'
import { blocksOf, chapterOf, typeAfter } from '@core/edits/testing/documents'
import { pencilFor, splicesOf } from './pencil-marks'

test('a chapter’s marks follow the typing, and go when their words do', () => {
  const doc = chapterOf('She looked back.\n\nSnow fell.\n\nThe end.')
  const edits = [
    { op: 'replace', find: 'looked back', replace: 'ran back' },
    { op: 'replace', find: 'Snow fell.', replace: '' },
    { op: 'append', text: 'Or not.' },
  ]
  const proposal = { proposal_id: 'p', kind: 'novel', payload: JSON.stringify({ edits }) }
  const marks = () => {
    const pencil = finish(pencilFor(indexOf(doc), [{ proposal, chosen: [0, 1, 2] }]))
    return blocksOf(doc)
      .map(({ id }) => pencil.marks.get(id))
      .map((own) => own && { ...own, splices: splicesOf(own) })
  }
  expect(marks()).toMatchObject([
    { splices: [{ from: 4, to: 10, text: 'ran' }], tags: [] },
    { leaves: 'remove', tags: [] },
    { splices: [], arrivals: [{ side: 'after', blocks: [{ runs: [{ text: 'Or not.' }] }] }], tags: [proposal] },
  ])
  typeAfter(doc, 'She', ' too')
  expect(marks()[0].splices).toEqual([{ from: 8, to: 14, text: 'ran' }])
  typeAfter(doc, 'looked', ' not')
  expect(marks()[0]).toBeUndefined()
})
