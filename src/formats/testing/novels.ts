import { strToU8 } from 'fflate'
import { storedText } from '@core/document/runs'
import { say } from '@core/i18n/translate'
import { readManuscript } from '../read'
import { writeManuscript } from '../write'
import { zipOf } from './files'

/** Reads text or bytes that must turn out to be a novel, with its warnings in English. */
export async function readNovel(content, name, options = {}) {
  const { manuscript, warnings } = await readManuscript(
    typeof content === 'string' ? strToU8(content) : content,
    name,
    options,
  )
  if (manuscript.type !== 'novel') throw new Error(`${name} was read as a screenplay`)
  return { ...manuscript.novel, warnings: warnings.map((warning) => say('en', warning)) }
}

export const writeNovel = (novel, format, options = {}) => writeManuscript({ type: 'novel', novel }, format, options)

/** A block in short: `## heading`, `> quote`, `***`, and `<italic>words</>`. */
export function spelled({ kind, runs, attrs }) {
  const lead = { heading: `${'#'.repeat(attrs?.level)} `, quote: '> ', scene_break: '***' }[kind] ?? ''
  return (
    lead + runs.map(({ text, marks }) => (marks ? `<${Object.keys(marks).sort().join()}>${text}</>` : text)).join('')
  )
}

/** The front matter's blocks, then each chapter's title and blocks. */
export const shapeOf = ({ frontMatter = [], chapters }) => [
  frontMatter.map(spelled),
  ...chapters.map(({ title, blocks }) => [title, ...blocks.map(spelled)]),
]

export const wholeText = ({ frontMatter = [], chapters }) =>
  [...frontMatter.map(storedText), ...chapters.flatMap(({ title, blocks }) => [title, ...blocks.map(storedText)])].join(
    '\n',
  )

/** An EPUB 2 of these bodies, named 0.xhtml and on. `contents` is the inside of its NCX. */
export function epubOf(bodies, contents = '', files = {}) {
  const items = bodies.map(
    (_, at) => `<item id="p${at}" href="text%20files/${at}.xhtml" media-type="application/xhtml+xml"/>`,
  )
  return zipOf({
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="O/book.opf"/></rootfiles></container>',
    'O/book.opf': `<package><metadata><title>Low Tide</title></metadata><manifest>${items.join('')}
      <item id="ncx" href="text%20files/toc.ncx" media-type="application/x-dtbncx+xml"/><item id="css" href="a.css" media-type="text/css"/>
      </manifest><spine>${bodies.map((_, at) => `<itemref idref="p${at}"/>`).join('')}</spine></package>`,
    'O/text files/toc.ncx': `<ncx><navMap>${contents}</navMap></ncx>`,
    ...Object.fromEntries(
      bodies.map((body, at) => [
        `O/text files/${at}.xhtml`,
        `<html><head><title>x</title></head><body>${body}</body></html>`,
      ]),
    ),
    ...files,
  })
}

export const navPoint = (label, src, inner = '') =>
  `<navPoint><navLabel><text>${label}</text></navLabel><content src="${src}"/>${inner}</navPoint>`
