import type * as Y from 'yjs'
import { plainBlock, type BlockContent, type BlockKind } from './block'
import type { Production, ScriptMeta, TitlePage } from './manuscript'
import { finish } from './steps'
import { insertBlock, writeInSteps } from './stored-blocks'

/** The shape of what documents hold. A client must not edit, or bind an editor to, a document with a higher one. */
export const SCHEMA_VERSION = 1

export function metaMap(doc: Y.Doc): Y.Map<unknown> {
  return doc.getMap('meta')
}

export function schemaVersionOf(doc: Y.Doc): number {
  return (metaMap(doc).get('schema') as number | undefined) ?? SCHEMA_VERSION
}

export function stampSchemaVersion(doc: Y.Doc): void {
  metaMap(doc).set('schema', SCHEMA_VERSION)
}

// Settings and production state get a key for each field, so that two writers who change different ones both win.
const GROUPS = ['settings', 'production'] as const

/** A field that was typed in has a key of its own, laid over the title page that the script came with. */
const TITLE_FIELD = 'titlePage.'

interface TypedTitleField {
  key: string
  value: string
  /** Tells apart fields with one key. */
  nth: number
}

const typedTitleKeys = (map: Y.Map<unknown>) => [...map.keys()].filter((key) => key.startsWith(TITLE_FIELD))

function readTitlePage(map: Y.Map<unknown>): TitlePage {
  const given = (map.get('titlePage') as TitlePage | undefined) ?? { fields: [] }
  const typed = typedTitleKeys(map).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  if (typed.length === 0) return given
  const fields = [...given.fields]
  for (const name of typed) {
    const { key, value, nth } = map.get(name) as TypedTitleField
    const at = given.fields.flatMap((field, index) => (field.key === key ? index : []))[nth] ?? fields.length
    fields[at] = { ...fields[at], key, value }
  }
  return { fields }
}

/** `row` is the field's place in the form, and orders those that the page lacked. A layout made by hand gives way. */
export function writeTitleField(doc: Y.Doc, row: number, field: TypedTitleField): void {
  metaMap(doc).set(TITLE_FIELD + row, field)
}

export function readScriptMeta(doc: Y.Doc): ScriptMeta {
  const map = metaMap(doc)
  const meta: ScriptMeta = { titlePage: readTitlePage(map) }
  for (const group of GROUPS) {
    const fields = [...map].filter(([key]) => key.startsWith(`${group}.`))
    if (fields.length > 0)
      meta[group] = Object.fromEntries(fields.map(([key, value]) => [key.slice(group.length + 1), value]))
  }
  return meta
}

const productions = new WeakMap<Y.Doc, { read?: { value: Production | undefined } }>()

/** A script's production state, cheap enough to ask for on each key. It is up to date after each transaction. */
export function productionOf(doc: Y.Doc): Production | undefined {
  let known = productions.get(doc)
  if (!known) {
    const [created, map] = [(known = {} as { read?: undefined }), metaMap(doc) as unknown]
    productions.set(doc, created)
    doc.on('beforeObserverCalls', ({ changed }) => {
      for (const type of changed.keys()) if (type === map) created.read = undefined
    })
  }
  return (known.read ??= { value: readScriptMeta(doc).production }).value
}

/** Changes the fields given and leaves the others. A field given as `undefined` is removed. */
export function writeScriptMeta(doc: Y.Doc, changes: Partial<ScriptMeta>): void {
  const map = metaMap(doc)
  doc.transact(() => {
    if (changes.titlePage) {
      map.set('titlePage', changes.titlePage)
      for (const key of typedTitleKeys(map)) map.delete(key)
    }
    for (const group of GROUPS) {
      for (const [field, value] of Object.entries(changes[group] ?? {})) {
        if (value === undefined) map.delete(`${group}.${field}`)
        else map.set(`${group}.${field}`, value)
      }
    }
  })
}

/** Fills a new document. Only its creator may: two devices that both seed a document double it. */
export function seedDocument(
  doc: Y.Doc,
  blocks: readonly BlockContent[],
  emptyKind: BlockKind,
  newId: () => string,
): void {
  const contents = blocks.length > 0 ? blocks : [plainBlock(emptyKind, '')]
  doc.transact(() => {
    stampSchemaVersion(doc)
    let last: Y.XmlElement | undefined
    const writes = contents.map((content) => () => (last = insertBlock(doc, last, { ...content, id: newId() })))
    finish(writeInSteps(doc, writes))
  })
}
