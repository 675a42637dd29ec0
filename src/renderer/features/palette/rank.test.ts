import { expect, test } from 'vitest'
import { search } from './rank'

const section = (...labels) => ({
  items: labels.map((text) => ({ label: text.split('|')[0], detail: text.split('|')[1] })),
})
const found = (query, ...sections) => search(sections, query).map(({ items }) => items.map(({ label }) => label))

test('the start of a label beats the start of a word, the middle of one, and the detail', () => {
  const items = section('Trash|Port authority', 'Export', 'INT. PORT - DAY', 'Portrait', 'Undo')
  expect(found('port', items)).toEqual([['Portrait', 'INT. PORT - DAY', 'Export', 'Trash']])
})

test('words match in any order, and the section with the best match comes first', () => {
  expect(found('night tram', section('Undo'), section('3 TRAM - DAY', '4 TRAM - NIGHT'))).toEqual([['4 TRAM - NIGHT']])
  expect(found('12', section('Episode 12'), section('12 ROOF'))).toEqual([['12 ROOF'], ['Episode 12']])
})

test.each([
  ['reglages', 'Réglages'],
  ["l'insp", 'Afficher l’inspecteur'],
  ['雨', '外景 雨夜'],
  ['바ㄷ', '바다'],
])('%s finds %s', (query, label) => expect(found(query, section('Other', label))).toEqual([[label]]))

test('an empty query keeps everything in order', () => {
  expect(found(' ', section('B', 'A'), section(), section('C'))).toEqual([['B', 'A'], ['C']])
})
