import { expect, test } from 'vitest'
import { parseFountainBlocks } from '../fountain/parse'
import { cueName, looksLikeHeading, parseHeading } from './headings'
import { fillSceneNumbers } from './scene-numbers'
import { scenesOf } from './scenes'

test.each([
  ['INT. CUISINE - NUIT', 'interior', 'CUISINE', 'NUIT'],
  ['ext. pier -- dusk', 'exterior', 'PIER', 'DUSK'],
  ['INT./EXT. CAR - DAY', 'both', 'CAR', 'DAY'],
  ['I/E FERRY', 'both', 'FERRY', ''],
  ['INT. MILL - LOFT - NIGHT - FLASHBACK', 'interior', 'MILL - LOFT', 'NIGHT'],
  ['EXT. DRIVE-IN - 1962', 'exterior', 'DRIVE-IN', '1962'],
  ['INTERSTATE 5', undefined, 'INTERSTATE 5', ''],
  ['S#1. 옥상 (밤)', undefined, '옥상', '밤'],
  ['S#12. 바닷가 / 낮', undefined, '바닷가', '낮'],
  ['1-1 日 内 客厅', 'interior', '客厅', '日'],
  ['3、码头 夜 外', 'exterior', '码头', '夜'],
  ['内景 茶馆 - 夜', 'interior', '茶馆', '夜'],
  ['内／外 汽车－黄昏', 'both', '汽车', '黄昏'],
])('the heading %s', (text, setting, location, time) => {
  const heading = parseHeading(text)
  expect([heading.setting, heading.location, heading.time]).toEqual([setting, location, time])
})

test('only a heading looks like one', () => {
  expect(['int. barn', 'S#3. 골목', '1-1 日 内 客厅', '外景 城墙 - 日'].filter(looksLikeHeading)).toHaveLength(4)
  expect(['Interior lights dim.', '外面下着雨。', '내부 수리 중이다.', '1984'].filter(looksLikeHeading)).toEqual([])
})

test('a cue names its speaker without extensions', () => {
  expect(["Éloïse (V.O.) (cont'd)", '周玉纹（旁白）：', 'ODA (O.'].map(cueName)).toEqual(['ÉLOÏSE', '周玉纹', 'ODA'])
})

test.each([
  ['_ _ _', '1 2 3'],
  ['10 _ _ 11 _', '10 10A 10B 11 12'],
  ['10A _ 10B', '10A 10AA 10B'],
  ['_ _ 1', 'A1 B1 1'],
  ['_ 5 _ 1', 'A5 5 5A 1'],
])('scenes that hold %s are numbered %s', (held, numbers) => {
  expect(fillSceneNumbers(held.split(' ').map((number) => (number === '_' ? undefined : number))).join(' ')).toBe(
    numbers,
  )
})

test('a scene runs to the next heading, without the section that opens there', () => {
  const blocks = parseFountainBlocks(
    'Black.\n\nINT. MILL - DAY\n\n= The belt snaps.\n\nODA\nStop.\n\nWREN (O.S.)\nNo.\n\nODA\nPlease.\n\n# Two\n\n= Later.\n\nEXT. DAM - DUSK',
  )
  expect(scenesOf(blocks)).toMatchObject([
    { number: '1', start: 1, end: 9, characters: ['ODA', 'WREN'], summary: 'The belt snaps.' },
    { number: '2', start: 11, end: 12, characters: [], summary: '' },
  ])
})
