import { describe, expect, test } from 'vitest'
import { parseAllDocuments } from 'yaml'
import { printedText } from '@core/document/runs'
import { writeEmphasis } from '@core/fountain/emphasis'
import { parseFountain } from '@core/fountain/parse'
import { outline } from '@core/fountain/testing/outline'
import { writeFountain } from '@core/fountain/write'
import { corpus, corpusBytes, corpusFiles, readCorpus, writeText } from './testing/files'

/** Other programs cut blocks differently, so results are compared line by line. */
const byLine = (pairs) =>
  pairs.flatMap(([kind, text]) =>
    text
      .split('\n')
      .filter((line) => line.trim() || kind === 'page_break')
      .map((line) => [kind, line.trimEnd()]),
  )

const YAML_SIGNS = [
  ['!><', 'centered'],
  ['<pagebreak>', 'page_break'],
  ['!', 'action'],
  ['@', 'character'],
  ['=', 'dialogue'],
  ['_', 'parenthetical'],
  ['.', 'scene_heading'],
  ['>', 'transition'],
  ['~', 'lyrics'],
  ['#', 'section'],
  ['+', 'synopsis'],
]

const YAML_DIFFERENCES = {
  // "You create a Lyric by starting with a tilde": the rule asks for no blank line around it.
  '~This is lyrics\nBut this is not\n': ['~This is lyrics', '!But this is not'],
}

function fromHtml(html) {
  const pairs = []
  let kind = 'dialogue'
  for (const [, tag, className = '', text] of html
    .replaceAll('<br/>', '\n')
    .replace(/<span class="scnum.">[^<]*<\/span>/g, '')
    .matchAll(/<(\w+)(?: class="([^"]*)")?>([^<]*)/g)) {
    if (tag === 'div') kind = { action: 'action', transition: 'transition' }[className] ?? 'dialogue'
    if (className === 'page-break') pairs.push(['page_break', ''])
    const own =
      { h6: 'scene_heading', h1: 'section', h2: 'section', span: 'synopsis' }[tag] ?? (tag === 'p' && className)
    const words = text.replaceAll('&nbsp;', ' ').replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code))
    pairs.push([own || kind, words])
  }
  return pairs
}

describe.skipIf(!corpus)('files from other Fountain programs', () => {
  test.each(corpusFiles(/\.fountain$/))('%s survives export and import', async (name) => {
    const { titlePage, blocks } = await readCorpus(name)
    expect(parseFountain(writeFountain({ titlePage, blocks }))).toEqual({ titlePage, blocks })
  })

  test.each(corpusFiles(/^fountain.*\.html$/))('agrees with %s', async (name) => {
    const ours = outline((await readCorpus(name.replace('.html', '.fountain'))).blocks)
    const inCapitals = ours.map(([kind, text]) => [kind, kind === 'transition' ? text.toUpperCase() : text])
    expect(byLine(inCapitals)).toEqual(byLine(fromHtml(corpusBytes(name).toString())))
  })

  test.each(corpusFiles(/^fountain.*\.fdx$/))('agrees with %s', async (name) => {
    const told = ({ blocks }) => ({
      lines: byLine(blocks.flatMap((block) => [...outline([block]), ['synopsis', block.attrs?.summary ?? '']])),
      notes: blocks.flatMap((block) => block.runs.filter((run) => run.marks?.note)),
      duals: blocks.filter((block) => block.attrs?.dual).map(printedText),
    })
    expect(told(await readCorpus(name.replace('.fdx', '.fountain')))).toEqual(told(await readCorpus(name)))
  })

  test.each(corpusFiles(/\.yaml$/))('agrees with the cases in %s', (name) => {
    for (const document of parseAllDocuments(corpusBytes(name).toString())) {
      const { in: text, out, title = {} } = document.toJS()
      const screenplay = parseFountain(text)
      const expected = (YAML_DIFFERENCES[text] ?? out).map((entry) => {
        const [sign, kind] = YAML_SIGNS.find(([each]) => entry.startsWith(each))
        return [kind, entry.slice(sign.length)]
      })
      const ours = screenplay.blocks.map(({ kind, runs }) => [
        kind,
        writeEmphasis(runs.filter((run) => !run.marks?.boneyard)),
      ])
      expect(byLine(ours)).toEqual(byLine(expected))
      expect(
        Object.fromEntries(screenplay.titlePage.fields.map(({ key, value }) => [key.toLowerCase(), value])),
      ).toEqual(title)
      expect(parseFountain(writeFountain(screenplay))).toEqual(screenplay)
    }
  })

  test.each(corpusFiles(/^final-draft.*\.fdx$/))('%s keeps its blocks through Fountain', async (name) => {
    const script = await readCorpus(name)
    const trimmed = ({ blocks }) => blocks.map((block) => [block.kind, printedText(block).trim(), block.attrs?.dual])
    expect(trimmed(parseFountain(await writeText(script, 'fountain')))).toEqual(trimmed(script))
  })
})
