import { expect, test } from 'vitest'
import { titleIn } from '../novel/titles'
import { readNovel, shapeOf } from '../testing/novels'

const shape = async (...paragraphs) => shapeOf(await readNovel(paragraphs.join('\n\n'), 'a.txt'))
const titles = async (...paragraphs) => (await shape(...paragraphs)).slice(1).map(([title]) => title)
const LONG = 'The tide went out. '.repeat(60).trim()

test.each([
  'CHAPTER XLIV.',
  'Chapter 12: The Storm',
  'Chapter Twenty-One',
  'CHAPTER THE FIRST',
  'CHAPTER 1. Loomings.',
  'Chapitre dix-sept',
  'CHAPITRE PREMIER',
  'Capítulo primero. Que trata de la condición del hidalgo',
  'Erstes Kapitel',
  'Глава 3',
  'STAVE I: MARLEY’S GHOST',
  '第一回  甄士隐梦幻识通灵',
  '第一零九回　候芳魂',
  '【第12章】',
  '第三章夜雨',
  '제1장',
  '제 2 장 바다',
  '12화. 귀향',
])('%s opens a chapter', (line) => expect(titleIn(line)?.rank).toBe('chapter'))

test.each([
  'Chapter 3 was the hardest to write.',
  'Chapter and verse.',
  'Part I liked best was the end.',
  'Book two, he said, was better.',
  'I went home.',
  'One book.',
  '第四回中既将薛家母子寄居等事略已表明，此回则暂不能写矣．',
  '1장을 읽었다.',
  '3장 정도 읽고 잠이 들었다.',
])('%s does not', (line) => expect(titleIn(line)).toBeUndefined())

test('a table of contents stays in the front matter, and parts go into titles', async () => {
  const table = ['BOOK ONE', 'CHAPTER I', 'CHAPTER II', 'BOOK TWO', 'CHAPTER I']
  const book = [
    'BOOK ONE',
    'CHAPTER I',
    'Ebb.',
    'CHAPTER II',
    'Slack.',
    'BOOK TWO',
    'An epigraph.',
    'CHAPTER I',
    'Flood.',
  ]
  const chapters = [
    ['BOOK ONE · CHAPTER I', 'Ebb.'],
    ['CHAPTER II', 'Slack.'],
    ['BOOK TWO · CHAPTER I', 'An epigraph.', 'Flood.'],
  ]
  expect(await shape(...table, ...book)).toEqual([table, ...chapters])
  expect(await shape(...book)).toEqual([[], ...chapters])
})

test.each([
  ['page numbers', ['Chapter 1 ..... 3\nChapter 2 ..... 9']],
  ['a preface after it', ['Contents', 'Chapter 1', 'Chapter 2', 'Preface', LONG]],
  ['summaries', ['CONTENTS', 'Chapter 1', 'Oda leaves.', 'Chapter 2', 'Oda returns.']],
  ['summaries and no name', ['Chapter 1', 'Oda leaves.', 'Chapter 2', 'Oda returns.']],
  ['bare numbers', ['Contents', 'I. Ebb\nII. Flood']],
])('a table of contents with %s is no chapter', async (_, table) => {
  expect((await shape(...table, 'Chapter 1', LONG, 'Chapter 2', LONG)).slice(1)).toEqual([
    ['Chapter 1', LONG],
    ['Chapter 2', LONG],
  ])
})

test.each([
  [
    ['第一回 退潮', '第二回 涨潮', '楔子', '很久以前。', '第一回 退潮', '船来了。', '第二回 涨潮', '船走了。'],
    ['楔子', '第一回 退潮', '第二回 涨潮'],
  ],
  [['제1장 썰물\n배가 왔다.\n제2장 밀물\n배가 갔다.'], ['제1장 썰물', '제2장 밀물']],
  [
    ['Chapter 1', 'Chapter 2', 'Chapter 3'],
    ['Chapter 1', 'Chapter 2', 'Chapter 3'],
  ],
  [
    ['CHAPTER I\nEbb.', 'CHAPTER II\nSlack.', 'CHAPTER III\nFlood.'],
    ['CHAPTER I', 'CHAPTER II', 'CHAPTER III'],
  ],
  [
    ['CHAPTER I.', 'Ebb', LONG, 'CHAPTER II.', 'THE FLOOD.', LONG],
    ['CHAPTER I. Ebb', 'CHAPTER II. THE FLOOD.'],
  ],
  [
    ['Chapter 1', LONG, 'Chapter 2', LONG, 'Chapter 3', LONG, 'Contents', 'Chapter 1\nChapter 2\nChapter 3'],
    ['Chapter 1', 'Chapter 2', 'Chapter 3'],
  ],
  [
    ['I', LONG, '12', 'she counted.', 'II', LONG],
    ['I', 'II'],
  ],
  [
    ['I. A SCANDAL', 'I.', LONG, 'II.', LONG, 'II. THE LEAGUE', LONG, 'III. A CASE', LONG],
    ['I. A SCANDAL', 'II. THE LEAGUE', 'III. A CASE'],
  ],
  [['She needed:', '1. Rope.', '2. Tar.', '3. Luck.', LONG], ['']],
  [
    ['# Ebb', LONG, 'Flood\n=====', LONG],
    ['Ebb', 'Flood'],
  ],
  [
    ['THE DOOR', LONG, 'THE SEARCH', LONG, 'THE LAST NIGHT', LONG],
    ['THE DOOR', 'THE SEARCH', 'THE LAST NIGHT'],
  ],
])('chapters are found in book %#', async (paragraphs, expected) =>
  expect(await titles(...paragraphs)).toEqual(expected),
)

const WRAPPED = [
  'The ferry came in late, as it had every evening since the well-\nknown storm, and nobody on the _whole long_ pier said a word to\nOda about it.',
  'She walked home along the sea wall with her coat open, counting\nthe lamps.',
]
const JOINED = [
  'The ferry came in late, as it had every evening since the well-known storm, and nobody on the <italic>whole long</> pier said a word to Oda about it.',
  'She walked home along the sea wall with her coat open, counting the lamps.',
]

test('wrapped lines are joined, and verse keeps its lines', async () => {
  const [, chapter] = await shape(
    'CHAPTER I.\nThe Ferry',
    ...WRAPPED,
    '   Low the tide,\n   And long the night.',
    '*  *  *',
    'Dawn.',
  )
  expect(chapter).toEqual(['CHAPTER I. The Ferry', ...JOINED, '> Low the tide,\nAnd long the night.', '***', 'Dawn.'])
})

test.each([
  ['indents', WRAPPED.map((text) => `    ${text}`).join('\n')],
  ['a short last line', WRAPPED.join('\r\n')],
  ['stray blank lines and spaces', `\uFEFF\n \n${WRAPPED.join(' \n\n \n\n')}\n\n`],
])('paragraphs are told by %s', async (_, text) => expect(await shape(text)).toEqual([[], ['', ...JOINED]]))

test('a line that ends early before a long name is no verse', async () => {
  const line = ['“Won’t you come over to the table?” asked Anna', 'Mikháylovna.']
  expect((await shape(...WRAPPED, line.join('\n')))[1].at(-1)).toBe(line.join(' '))
})

test('a novel that is mostly talk is no screenplay', async () => {
  const talk = ['阿岚：船来了。', '老周：看见了。', '阿岚：走吧。', '老周：等等。']
  expect(await titles('第一章', ...talk, '第二章', ...talk)).toEqual(['第一章', '第二章'])
})

test('wrapped Chinese is joined without spaces', async () => {
  const lines = ['渡船又来晚了，自从那场风暴以后每天都是', '这样，码头上没有一个人说话，阿岚也没有', '开口。']
  const novel = await readNovel(`《退潮》阿岚\n\n第一回\n\n　　${lines.join('\n')}\n　　${lines.join('\n')}`, 'a.txt')
  expect(shapeOf(novel)[1]).toEqual(['第一回', lines.join(''), lines.join('')])
  expect(novel).toMatchObject({ title: '退潮', author: '阿岚', language: 'zh' })
})
