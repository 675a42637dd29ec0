import { expect, test } from 'vitest'
import { parseFountainBlocks } from '../fountain/parse'
import { openTerm, suggestTerms } from './suggestions'
import { learnVocabulary } from './vocabulary'

const vocabulary = learnVocabulary(
  parseFountainBlocks(
    [
      'INT. MILL - MAGIC HOUR',
      'ANNA (ON RADIO)\nOne.',
      'ANNA\nTwo.',
      'ANN\nThree.',
      'ÉLOÏSE\nQuatre.',
      '> IRIS OUT',
      '.S#2. 옥상 (해질녘)',
      '.内景 茶馆 - 夜',
    ].join('\n\n'),
  ),
)

test.each([
  ['character', 'a', ['ANNA', 'ANN']],
  ['character', 'ann', ['ANN', 'ANNA']],
  ['character', 'él', ['ÉLOÏSE']],
  ['character', 'ANNA （on', ['(ON RADIO)']],
  ['transition', 'i', ['IRIS OUT']],
  ['scene_heading', 'e', ['EXT.']],
  ['scene_heading', 'ext. m', ['MILL']],
  ['scene_heading', 'EXT. MILL - m', ['MAGIC HOUR', 'MORNING', 'MOMENTS LATER']],
  ['scene_heading', 'S#3. 옥', ['옥상']],
  ['scene_heading', 'S#3. 옥상 (해', ['해질녘']],
  ['scene_heading', '外景 茶', ['茶馆']],
])('in a %s, "%s" offers %j', (kind, text, offered) => {
  const term = openTerm(kind, text)
  expect(suggestTerms(term.kind, text.slice(term.from), vocabulary, 'en')).toEqual(offered)
})
