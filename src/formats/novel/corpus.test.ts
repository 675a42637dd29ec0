import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { corpus, corpusBytes, corpusFiles } from '../testing/files'
import { readNovel, wholeText } from '../testing/novels'

const lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, '')
const withoutTags = (xml) =>
  xml.replace(/<[^>]*>|&\w+;/g, '').replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code))

/** The file's words in order, found without our readers. */
function sourceText(name, bytes) {
  if (!name.endsWith('.epub')) return strFromU8(bytes)
  const files = unzipSync(bytes)
  const opf = strFromU8(files[Object.keys(files).find((path) => path.endsWith('.opf'))])
  const spine = [...opf.matchAll(/idref="(.+?)"/g)].map(([, id]) =>
    Object.keys(files).find((path) => path.endsWith(`/${id}.xhtml`)),
  )
  return spine
    .map((path) =>
      withoutTags(
        strFromU8(files[path])
          .split('<body')[1]
          .replace(/^[^>]*>/, ''),
      ),
    )
    .join('')
}

const BOOKS = {
  'novels/alice.epub': {
    title: "Alice's Adventures in Wonderland",
    language: 'en-US',
    count: 10,
    first: 'Down The Rabbit-Hole',
  },
  'novels/hong-lou-meng.txt': {
    title: '红楼梦',
    language: 'zh',
    count: 120,
    first: '第一回 甄士隐梦幻识通灵 贾雨村风尘怀闺秀',
  },
  'novels/pride-and-prejudice.md': { title: 'Pride and Prejudice', language: 'en', count: 61, first: 'Chapter 1' },
  'novels/unsu-joeun-nal.txt': { title: '운수 좋은날', language: 'ko', count: 1, first: '' },
  'novels/war-and-peace.txt': {
    title: 'War and Peace',
    language: 'en',
    count: 365,
    first: 'BOOK ONE: 1805 · CHAPTER I',
  },
}
const LATIN_1 = 'novels/don-quijote.latin1.txt'

describe.skipIf(!corpus)('the corpus', () => {
  test.each(corpusFiles(/^novels\/./).filter((name) => name !== LATIN_1))(
    '%s has its chapters and every letter, in order',
    async (name) => {
      const bytes = corpusBytes(name)
      const novel = await readNovel(bytes, name)
      const { title, language, chapters } = novel
      expect({ title, language, count: chapters.length, first: chapters[0].title }).toEqual(BOOKS[name])
      // An EPUB's list numbers are no letters of its text.
      const [read, source] = [
        wholeText(novel).replace(name.endsWith('.epub') ? /^\d+\. /gm : /^$/, ''),
        sourceText(name, bytes),
      ].map(lettersOf)
      expect(read.length).toBe(source.length)
      expect(read === source).toBe(true)
    },
  )

  test('Don Quijote is refused in Latin-1, and has its 126 chapters in UTF-8', async () => {
    await expect(readNovel(corpusBytes(LATIN_1), LATIN_1)).rejects.toThrow(/not valid UTF-8.*Windows-1252/)
    const { chapters, language } = await readNovel(corpusBytes(LATIN_1).toString('latin1'), 'a.txt', { type: 'novel' })
    expect(chapters.filter(({ title }) => /Capítulo/.test(title))).toHaveLength(126)
    expect(language).toBe('es')
  })

  test.each(corpusFiles(/^docx\/./))('%s keeps its words as a novel', async (name) => {
    const bytes = corpusBytes(name)
    const text = lettersOf(wholeText(await readNovel(bytes, name, { type: 'novel' })))
    const parts = Object.entries(unzipSync(bytes)).filter(([path]) =>
      /^word\/(?:document|footnotes|endnotes|comments)\.xml/.test(path),
    )
    const words = parts
      .flatMap(([, xml]) => strFromU8(xml).match(/<w:t[ >].*?<\/w:t>/g) ?? [])
      .map((run) => lettersOf(withoutTags(run)))
    expect(words.filter((word) => !text.includes(word))).toEqual([])
  })
})
