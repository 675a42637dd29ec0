import { stringify } from 'yaml'
import type { BlockContent, Marks, Run } from '@core/document/block'
import type { Novel } from '@core/document/manuscript'
import { isAside, normalizeRuns, storedText } from '@core/document/runs'
import { readHtml } from '@core/prose/html'
import { bookOf, fileLevel } from '../novel/book'
import { markdownToHtml } from './to-html'

const SIGNS = { bold: '**', italic: '*', strike: '~~', underline: undefined }
const TAGS = { bold: 'strong', italic: 'em', strike: 's', underline: 'u' }
const EMPHASES = Object.keys(TAGS) as (keyof typeof TAGS)[]

export function writeMarkdown(novel: Novel): string {
  const { title, author, language, frontMatter, chapters } = bookOf(novel)
  const header = `---\n${stringify({ title, author: author || undefined, lang: language }, { lineWidth: 0 })}---`
  const sections = chapters.flatMap((chapter) => [
    `# ${asHeading(escaped(chapter.title))}`,
    ...chapter.blocks.map(writeBlock),
  ])
  return `${[header, ...frontMatter.map(writeBlock), ...sections].filter(Boolean).join('\n\n')}\n`
}

function writeBlock(block: BlockContent): string {
  if (!storedText(block).trim()) return block.kind === 'scene_break' ? '* * *' : ''
  const text = writeRuns(block.runs)
  if (block.kind === 'heading') return `${'#'.repeat(fileLevel(block))} ${asHeading(text)}`
  return block.kind === 'quote' ? text.replace(/^/gm, '> ') : text
}

const asHeading = (text: string) =>
  text
    .replaceAll('\\\n', '<br>')
    .replaceAll('\n', ' ')
    .replace(/(?<!\\)#$/, '\\#')
const escaped = (text: string) => text.replace(/[\\*_`[\]<~|]|&(?=#?\w+;)/g, '\\$&')

/** Asterisks cannot open or close emphasis everywhere, as in `a*"b"*c`. Where they would be misread, tags are used. */
function writeRuns(given: readonly Run[]): string {
  const runs = normalizeRuns(
    given.map(({ text, marks }) => ({ text, marks: isAside({ text, marks }) ? { note: true } : emphasisOf(marks) })),
  )
  const signed = spell(runs, true)
  if (runs.every((run) => !run.marks)) return signed
  const [read] = readHtml(markdownToHtml(signed), { commentsAreNotes: true })
  return read && lettersOf(read.runs) === lettersOf(runs) ? signed : spell(runs, false)
}

function emphasisOf(marks: Marks | undefined): Marks {
  return Object.fromEntries(EMPHASES.filter((name) => marks?.[name]).map((name) => [name, true]))
}

function lettersOf(runs: readonly Run[]): string {
  const squeezed = normalizeRuns(runs.map((run) => ({ ...run, text: run.text.replace(/\s/g, '') })))
  return JSON.stringify(squeezed.map(({ text, marks }) => [text, emphasisOf(marks)]))
}

function spell(runs: readonly Run[], withSigns: boolean): string {
  const pieces = runs.map(({ text, marks }) => {
    if (marks?.note) return `<!-- ${text.replaceAll('-->', '-- >').replace(/\s+/g, ' ')} -->`
    const words = text.trim()
    if (!words) return text
    let piece = escaped(words)
    for (const name of EMPHASES.filter((one) => marks?.[one])) {
      const sign = withSigns && SIGNS[name]
      piece = sign ? sign + piece + sign : `<${TAGS[name]}>${piece}</${TAGS[name]}>`
    }
    return text.replace(words, () => piece)
  })
  return (
    pieces
      .join('')
      .trim()
      .split('\n')
      .map((line) => line.replace(/^[ \t]+/, '').replace(/^[#>+=-]|(?<=^\d+)[.)](?=\s|$)/, '\\$&'))
      .join('\\\n')
      // A line that starts with a comment would be taken for HTML to its end.
      .replace(/^(?=<!--(?:(?!-->).)*-->.)/gm, '<span></span>')
  )
}
