import * as Y from 'yjs'
import type { BlockKind } from '../document/block'
import { readReceipts, removedElements, textItems } from './receipts'

const CONTEXT_LENGTH = 40

/** Words that went with a block which someone joined, moved or deleted without having seen them. */
export interface LostText {
  /** The same in every copy that notices the loss. */
  id: string
  blockId: string
  kind: BlockKind
  /** The nearest earlier block that is still there. */
  previousId: string | null
  /** Each stretch of lost text, with what the remover saw on either side of it. */
  pieces: { before: string; text: string; after: string }[]
}

const INCOMING = Symbol('incoming update')

/** `Y.applyUpdate` for another's update. It lets a loss be noticed even when the remover, a stock client, left no receipt. */
export function applyIncoming(doc: Y.Doc, update: Uint8Array, origin: unknown): void {
  const apply = (transaction: Y.Transaction) => {
    transaction.meta.set(INCOMING, update)
    Y.applyUpdate(doc, update, origin)
  }
  Y.transact(doc, apply, origin, false)
}

/** Reports the text of the Yjs clients that `isOwn` picks, when an incoming update takes it away unseen. */
export function watchLostText(
  doc: Y.Doc,
  isOwn: (client: number) => boolean,
  report: (lost: LostText[]) => void,
): void {
  doc.on('beforeObserverCalls', (transaction) => {
    const removed = transaction.local ? [] : removedElements(transaction)
    const wasShown = (item: Y.Item) =>
      item.content instanceof Y.ContentString && Y.isDeleted(transaction.deleteSet, item.id)
    const atRisk = removed.filter((element) =>
      [...textItems(element)].some((item) => wasShown(item) && isOwn(item.id.client)),
    )
    if (atRisk.length === 0) return

    const receipts = readReceipts(doc, atRisk)
    const update = transaction.meta.get(INCOMING) as Uint8Array | undefined
    const named = update && receipts.size < atRisk.length ? Y.decodeUpdate(update).ds : transaction.deleteSet
    const lost = atRisk.flatMap((element) => {
      const read = receipts.get(element)
      const wasSeen = (client: number, clock: number) =>
        read ? clock < (read.get(client) ?? 0) : Y.isDeleted(named, Y.createID(client, clock))
      const items = [...textItems(element)].filter(wasShown)
      const writers = new Set(items.map((item) => item.id.client).filter(isOwn))
      return [...writers].flatMap((writer) => {
        const pieces = unseenPieces(items, writer, wasSeen)
        return pieces.length > 0 ? { ...describe(element, writer), pieces } : []
      })
    })
    if (lost.length > 0) report(lost)
  })
}

function unseenPieces(
  items: readonly Y.Item[],
  writer: number,
  wasSeen: (client: number, clock: number) => boolean,
): LostText['pieces'] {
  let seen = ''
  const unseen = new Map<number, string>()
  for (const { id, content } of items) {
    const { str } = content as Y.ContentString
    for (let offset = 0; offset < str.length; offset++) {
      if (wasSeen(id.client, id.clock + offset)) seen += str[offset]!
      else if (id.client === writer) unseen.set(seen.length, (unseen.get(seen.length) ?? '') + str[offset]!)
    }
  }
  if ([...unseen.values()].every((text) => text.trim() === '')) return []
  return [...unseen].map(([at, text]) => ({
    before: seen.slice(Math.max(0, at - CONTEXT_LENGTH), at),
    text,
    after: seen.slice(at, at + CONTEXT_LENGTH),
  }))
}

function describe(element: Y.XmlElement, writer: number): Omit<LostText, 'pieces'> {
  const item = element._item!
  // getAttribute no longer answers for a deleted element.
  const attribute = (name: string) => element._map.get(name)?.content.getContent()[0] as string | undefined
  let previous = item.left
  while (previous?.deleted) previous = previous.left
  const [neighbour] = (previous?.content.getContent() ?? []) as unknown[]
  return {
    id: `${item.id.client}:${item.id.clock}:${writer}`,
    blockId: attribute('id') ?? '',
    kind: (attribute('kind') ?? 'action') as BlockKind,
    previousId: (neighbour instanceof Y.XmlElement && neighbour.getAttribute('id')) || null,
  }
}
