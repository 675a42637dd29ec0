import { generateKeyBetween } from 'fractional-indexing'
import * as Y from 'yjs'
import { hashText } from '../document/hash'
import { writeText } from './shared-text'

export type Entry<Fields> = Fields & { id: string }

/** On a removed record: a hash of the record as its remover saw it. */
const REMOVED_AS = 'removedAs'

function hashRecord(fields: object): number {
  const content = Object.entries(fields).filter(([field]) => field !== 'order' && field !== REMOVED_AS)
  return hashText(JSON.stringify(content.sort(([a], [b]) => compare(a, b))))
}

/** Records by id in a Y.Doc, with a value for each field, so that two writers who change different fields both win. */
class Collection<Fields extends object> {
  readonly map: Y.Map<Y.Map<unknown>>
  readonly #doc: Y.Doc
  readonly #texts: readonly string[]

  /** Two writers can type at once in a field of `texts`. It is never absent, only empty. */
  constructor(doc: Y.Doc, name: string, texts: readonly (keyof Fields & string)[] = []) {
    this.#doc = doc
    this.#texts = texts
    this.map = doc.getMap(name)
  }

  get(id: string): Entry<Fields> | undefined {
    const record = this.map.get(id)
    if (!record) return undefined
    const { [REMOVED_AS]: removedAs, ...fields } = record.toJSON()
    return removedAs !== undefined && removedAs === hashRecord(fields) ? undefined : { ...(fields as Fields), id }
  }

  all(): Entry<Fields>[] {
    return [...this.map.keys()].flatMap((id) => this.get(id) ?? [])
  }

  add(id: string, fields: Fields): void {
    const values = new Map<string, unknown>(Object.entries(fields).filter(([, value]) => value !== undefined))
    // Made with the record: two writers who each made it on their first key would lose one's words.
    for (const field of this.#texts) values.set(field, new Y.Text(values.get(field) as string | undefined))
    this.map.set(id, new Y.Map(values))
  }

  /** Changes the fields given, and removes those given as `undefined`. A record that is gone stays gone. */
  update(id: string, changes: Partial<Fields>): void {
    const record = this.map.get(id)
    if (!record || (record.has(REMOVED_AS) && !this.get(id))) return
    this.#doc.transact(() => {
      this.restore(id)
      for (const [field, value] of Object.entries(changes)) {
        const current = record.get(field)
        if (current instanceof Y.Text) writeText(current, (value as string | undefined) ?? '')
        else if (value === undefined) record.delete(field)
        else if (current !== value) record.set(field, value)
      }
    })
  }

  /** Sets a field, and returns what takes that back unless someone has changed the field since. */
  change<Field extends keyof Fields>(id: string, field: Field, value: Fields[Field]): () => void {
    const set = (to: Fields[Field] | undefined) => this.update(id, { [field]: to } as Partial<Fields>)
    const earlier = this.get(id)?.[field]
    set(value)
    return () => {
      if (this.get(id)?.[field] === value) set(earlier)
    }
  }

  /** It holds only for the record as it is now: a co-writer's words that are still on their way bring it back. */
  remove(id: string): void {
    const record = this.map.get(id)
    record?.set(REMOVED_AS, hashRecord(record.toJSON()))
  }

  restore(id: string): void {
    this.map.get(id)?.delete(REMOVED_AS)
  }
}

/** A collection in an order of the writer's choosing, held in fractional keys. */
export class OrderedCollection<Fields extends object> extends Collection<Fields & { order: string }> {
  override all(): Entry<Fields & { order: string }>[] {
    return super.all().toSorted((a, b) => compare(a.order, b.order) || compare(a.id, b.id))
  }

  /** Adds a record at `position`, by default last. */
  insert(id: string, fields: Fields, position = Infinity): void {
    this.add(id, { ...fields, order: this.#keyAt(position, id) })
  }

  /** `position` counts among the other records. */
  move(id: string, position: number): void {
    this.map.get(id)?.set('order', this.#keyAt(position, id))
  }

  #keyAt(position: number, id: string): string {
    const others = this.all().filter((entry) => entry.id !== id)
    const at = Math.min(position, others.length)
    const before = others[at - 1]?.order ?? null
    // Two writers who add at one spot make the same key. Nothing fits between those, so the later ones move down.
    const tied = others.slice(at).filter((entry) => entry.order === before)
    const after = others[at + tied.length]?.order ?? null
    const key = generateKeyBetween(before, after)
    let last = key
    for (const entry of tied) this.map.get(entry.id)?.set('order', (last = generateKeyBetween(last, after)))
    return key
  }
}

function compare(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}
