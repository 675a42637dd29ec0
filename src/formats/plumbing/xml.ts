import { parseXml, XmlElement, XmlError, XmlText, type ParserOptions } from '@rgrove/parse-xml'
import { checkBlockStarts, checkMatches, checkSize, LIMITS } from './limits'
import { fileRefusal } from './refusal'
import { decodeText } from './text'

/** An element as plain data. Names that were read have lost their namespace prefix. */
export interface Xml {
  name: string
  attrs: Record<string, string | undefined>
  children: (Xml | string)[]
}

// oxlint-disable-next-line no-control-regex
const NOT_IN_XML = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g

/** `format` names the kind of file in a refusal. Entities that a file defines are never expanded. */
export function readXml(bytes: Uint8Array, format: string, options?: ParserOptions): Xml {
  if (bytes.length === 0) throw fileRefusal('empty')
  checkSize(bytes.length, LIMITS.xmlMegabytes)
  const text = decodeText(bytes).trimStart()
  if (text.includes('<!ENTITY')) throw fileRefusal('xmlEntities')
  checkMatches(text, /<(?!\/)|&/g, 'parts')
  checkBlockStarts(text, /<(?:Paragraph|para|w:p)[\s/>]/g)
  let root: XmlElement
  try {
    root = parseXml(text.replace(NOT_IN_XML, ' '), options).root!
  } catch (error) {
    if (error instanceof XmlError) throw fileRefusal('damagedXml', { format, line: error.line })
    throw error instanceof RangeError ? tooDeep() : error
  }
  return simplify(root, 1)
}

function tooDeep(): Error {
  return fileRefusal('tooDeep', { limit: LIMITS.xmlDepth })
}

function simplify(element: XmlElement, depth: number): Xml {
  if (depth > LIMITS.xmlDepth) throw tooDeep()
  const node: Xml = { name: localName(element.name), attrs: {}, children: [] }
  for (const name in element.attributes) node.attrs[localName(name)] = element.attributes[name]
  for (const inner of element.children) {
    if (inner instanceof XmlElement) node.children.push(simplify(inner, depth + 1))
    else if (inner instanceof XmlText) node.children.push(inner.text)
  }
  return node
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}

export function childrenOf(node: Xml | undefined, name?: string): Xml[] {
  return (node?.children ?? []).filter(
    (inner): inner is Xml => typeof inner !== 'string' && (name === undefined || inner.name === name),
  )
}

/** The first element down a path of names. */
export function childOf(node: Xml | undefined, ...path: string[]): Xml | undefined {
  for (const name of path)
    node = node?.children.find((inner): inner is Xml => typeof inner !== 'string' && inner.name === name)
  return node
}

/** The outermost elements of that name, at any depth. */
export function descendantsOf(node: Xml | undefined, name: string): Xml[] {
  return childrenOf(node).flatMap((inner) => (inner.name === name ? [inner] : descendantsOf(inner, name)))
}

export function textOf(node: Xml | string | undefined): string {
  return typeof node === 'string' ? node : (node?.children.map(textOf).join('') ?? '')
}

export function numberOf(value: string | undefined): number | undefined {
  const number = Number.parseFloat(value?.replace(',', '.') ?? '')
  return Math.abs(number) < 1e9 ? number : undefined
}

/** Attributes and children that are `undefined` or `false` are left out. */
export function xml(name: string, attrs: Xml['attrs'] = {}, children: (Xml | string | undefined | false)[] = []): Xml {
  return { name, attrs, children: children.filter((inner) => inner !== undefined && inner !== false) }
}

/** One element a line, except where there is text, whose spaces count. */
export function writeXml(node: Xml, indent = ''): string {
  const attrs = Object.entries(node.attrs)
    .filter(([name, value]) => value !== undefined && isName(name))
    .map(([name, value]) => ` ${name}="${escapeXml(value!, /[&<>"\t\n\r]/g)}"`)
    .join('')
  if (!isName(node.name)) return ''
  if (node.children.length === 0) return `<${node.name}${attrs}/>`
  const inline = node.children.some((inner) => typeof inner === 'string')
  const inside = node.children.map((inner) => {
    if (typeof inner === 'string') return escapeXml(inner, /[&<>\r]/g)
    return inline ? writeXml(inner) : `\n${indent}  ${writeXml(inner, `${indent}  `)}`
  })
  return `<${node.name}${attrs}>${inside.join('')}${inline ? '' : `\n${indent}`}</${node.name}>`
}

function isName(name: string): boolean {
  return /^[A-Za-z_][\w.:-]*$/.test(name)
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

function escapeXml(text: string, special: RegExp): string {
  return xmlSafe(text).replace(special, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`)
}

/** Puts a space for each control character, which no XML file may hold. */
export function xmlSafe(text: string): string {
  return text.replace(NOT_IN_XML, ' ')
}
