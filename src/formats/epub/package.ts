import { posix } from 'node:path'
import { oneLine } from '@core/document/one-line'
import type { BookFacts } from '../novel/divide'
import { fileRefusal } from '../plumbing/refusal'
import { childOf, childrenOf, descendantsOf, readXml, textOf, type Xml } from '../plumbing/xml'
import type { Zip } from '../plumbing/zip'

export const FORMAT = 'EPUB'

/** A line of the table of contents. `target` is a file's path in the zip, with or without `#id`. */
export interface ContentsEntry {
  label: string
  target: string
  depth: number
}

export interface EpubPackage extends BookFacts {
  /** The paths of its texts, in reading order. */
  spine: string[]
  styleSheets: string[]
  contents: ContentsEntry[]
}

function resolve(from: string, href = ''): string {
  const [file, id] = href
    .split('#')
    .map((part) =>
      part.replace(/(?:%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString()),
    )
  return (file ? posix.resolve('/', posix.dirname(from), file).slice(1) : from) + (id ? `#${id}` : '')
}

export async function readPackage(zip: Zip): Promise<EpubPackage> {
  const read = async (path: string | undefined) => {
    const bytes = path === undefined ? undefined : await zip.read(path)
    // XHTML may use HTML's names for characters. In a label, that is nearly always a space.
    return bytes && readXml(bytes, FORMAT, { resolveUndefinedEntity: () => ' ' })
  }
  const path = descendantsOf(await read('META-INF/container.xml'), 'rootfile')[0]?.attrs['full-path']
  const root = await read(path)
  if (!path || !root) throw fileRefusal('damaged', { format: FORMAT })
  const items = childrenOf(childOf(root, 'manifest'), 'item').map(({ attrs }) => ({
    id: attrs.id,
    path: resolve(path, attrs.href),
    type: attrs['media-type'] ?? '',
    isNav: /\bnav\b/.test(attrs.properties ?? ''),
  }))
  const byId = new Map(items.map((item) => [item.id, item]))
  const listed = childrenOf(childOf(root, 'spine'), 'itemref').map(({ attrs }) => byId.get(attrs.idref))
  if (listed.length === 0 || listed.includes(undefined)) throw fileRefusal('damaged', { format: FORMAT })
  const spine = [...new Set(listed.flatMap((item) => (/^image\/(?!svg)/.test(item!.type) ? [] : item!.path)))]

  // Fonts alone are often scrambled in books that are free to read.
  const locked = new Set(
    descendantsOf(await read('META-INF/encryption.xml'), 'CipherReference').map(({ attrs }) => resolve('', attrs.URI)),
  )
  if (spine.some((file) => locked.has(file))) throw fileRefusal('drm')

  const table = items.find((item) => item.isNav) ?? items.find((item) => item.type.includes('dtbncx'))
  const field = (name: string) => descendantsOf(childOf(root, 'metadata'), name).map((node) => oneLine(textOf(node)))
  return {
    title: field('title')[0],
    author: field('creator').join(', '),
    language: field('language')[0],
    spine,
    styleSheets: items.filter((item) => item.type === 'text/css').map((item) => item.path),
    contents: table ? entriesOf(await read(table.path), table.path) : [],
  }
}

/** Reads EPUB 3's nested lists, or EPUB 2's NCX. */
function entriesOf(root: Xml | undefined, path: string): ContentsEntry[] {
  const navs = descendantsOf(root, 'nav')
  const list = navs.find(({ attrs }) => attrs.type?.includes('toc')) ?? navs[0] ?? childOf(root, 'navMap')
  const under = (parent: Xml | undefined, depth: number): ContentsEntry[] =>
    descendantsOf(parent, navs.length > 0 ? 'li' : 'navPoint').flatMap((item) => {
      const inner = under(item, depth + 1)
      const label = childOf(item, 'a') ?? childOf(item, 'span') ?? childOf(item, 'navLabel')
      const href = label?.attrs.href ?? childOf(item, 'content')?.attrs.src
      const target = href === undefined ? inner[0]?.target : resolve(path, href)
      return target ? [{ label: oneLine(textOf(label)), target, depth }, ...inner] : inner
    })
  return under(list, 1)
}
