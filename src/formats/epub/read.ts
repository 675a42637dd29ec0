import { plainBlock, type BlockContent } from '@core/document/block'
import { groupBy } from '@core/document/group-by'
import type { Novel } from '@core/document/manuscript'
import { printedText } from '@core/document/runs'
import type { ReadContext } from '../format'
import { divide } from '../novel/divide'
import { readMarkup } from '../novel/read-markup'
import { FRONT_MATTER_NAME, lettersOf, titleIn } from '../novel/titles'
import { checkCount } from '../plumbing/limits'
import { fileRefusal } from '../plumbing/refusal'
import { decodeText } from '../plumbing/text'
import { openZip, type Zip } from '../plumbing/zip'
import { FORMAT, readPackage, type ContentsEntry } from './package'

const FRONT_MATTER_TYPE = /\b(?:frontmatter|cover|titlepage|halftitlepage|copyright-page|dedication|toc)\b/
/** Puts the text's own headings under every level of the table of contents. */
const BELOW_CONTENTS = 1000

export async function readEpub(bytes: Uint8Array, { losses, onProgress }: ReadContext): Promise<Novel> {
  const zip = await openZip(bytes, FORMAT)
  const { spine, styleSheets, contents, ...facts } = await readPackage(zip)
  const classes = await classStyles(zip, styleSheets)
  const blocks: BlockContent[] = []
  /** The block at which each file and each id starts. */
  const places = new Map<string, number>()
  const frontFiles = new Set<string>()
  for (const [at, path] of spine.entries()) {
    onProgress?.(at / spine.length)
    const file = await zip.read(path)
    if (!file) throw fileRefusal('damaged', { format: FORMAT })
    places.set(path, blocks.length)
    const read = readMarkup(decodeText(file), losses, {
      classStyle: (name) => classes.get(name),
      onElement(name, attrs, { block }) {
        const id = attrs.id ?? attrs.name
        if (id) places.set(`${path}#${id}`, blocks.length + block)
        if ((name === 'body' || name === 'section') && block === 0 && FRONT_MATTER_TYPE.test(attrs['epub:type'] ?? ''))
          frontFiles.add(path)
      },
    })
    for (const block of read) blocks.push(block)
    checkCount(blocks.length, 'blocks')
  }

  const placed = contents.flatMap((entry) => {
    const file = entry.target.split('#')[0]!
    const index = places.get(entry.target) ?? places.get(file)
    const isFront = frontFiles.has(file) || FRONT_MATTER_NAME.test(entry.label)
    return index === undefined ? [] : [{ ...entry, index, isFront }]
  })
  const namesBook = ({ label }: ContentsEntry) => lettersOf(label) === lettersOf(facts.title ?? '')
  const isRoot = (entry: ContentsEntry) =>
    placed.length > 1 && placed.every((other) => other === entry || other.depth > entry.depth)
  const first = placed.findIndex(
    (entry, at) => !entry.isFront && !(at === 0 && isRoot(entry)) && !(namesBook(entry) && at + 1 < placed.length),
  )
  const entries = first < 0 ? [] : placed.slice(first)
  // Some books have one entry, "Start", for all their chapters.
  const isUseless = entries.length === 0 || (entries.length === 1 && blocks[entries[0]!.index]?.kind !== 'heading')
  const hasMoreTitles =
    entries.length === 1 && blocks.filter((block) => titleIn(printedText(block))?.rank === 'chapter').length > 1
  const novel =
    isUseless || hasMoreTitles
      ? divide(blocks, facts)
      : divide(withContentsAsHeadings(blocks, entries), facts, { trustsHeadings: true })
  // A title page says what the project's details do, and an export makes a new one.
  const frontMatter = [...(novel.frontMatter ?? [])]
  for (const fact of [facts.title, facts.author])
    if (frontMatter[0] && printedText(frontMatter[0]) === fact) frontMatter.shift()
  return { ...novel, frontMatter }
}

/** Each entry becomes a heading of its depth: the text's own title where it has one there, else the entry's label. */
function withContentsAsHeadings(
  blocks: BlockContent[],
  entries: (ContentsEntry & { index: number })[],
): BlockContent[] {
  const entriesAt = groupBy(entries, (entry) => entry.index)
  const result: BlockContent[] = []
  for (let index = 0; index <= blocks.length; index++) {
    const block = blocks[index]
    const here = entriesAt.get(index) ?? []
    const own = here.at(-1)
    for (const { label, depth } of here.slice(0, -1)) result.push(plainBlock('heading', label, { level: depth }))
    const text = block ? printedText(block) : ''
    if (own) {
      const isTitle =
        block?.kind === 'heading' || lettersOf(text) === lettersOf(own.label) || titleIn(text)?.rank === 'chapter'
      result.push({
        kind: 'heading',
        runs: block && isTitle ? block.runs : [{ text: own.label }],
        attrs: { level: own.depth },
      })
      if (isTitle) continue
    }
    if (block)
      result.push(
        block.kind === 'heading' ? { ...block, attrs: { level: block.attrs!.level! + BELOW_CONTENTS } } : block,
      )
  }
  return result
}

/** Converters write italics as classes. Only rules for a lone class are read. */
async function classStyles(zip: Zip, paths: string[]): Promise<Map<string, string>> {
  const styles = new Map<string, string>()
  for (const path of new Set(paths)) {
    const css = new TextDecoder().decode(await zip.read(path)).replace(/\/\*[^]*?(?:\*\/|$)/g, '')
    for (const rule of css.split('}')) {
      const [selectors = '', body = ''] = rule.split('{').slice(-2)
      const emphasis = body
        .match(/(?:font-style|font-weight|text-decoration)[^;]{0,60}/g)
        ?.slice(-3)
        .join(';')
      for (const selector of emphasis ? selectors.split(',') : []) {
        const name = /^\w*\.([\w-]+)$/.exec(selector.trim())?.[1]
        if (name) styles.set(name, emphasis!)
      }
    }
  }
  return styles
}
