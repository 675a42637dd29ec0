import * as Y from 'yjs'
import { indexOf } from './block-index'
import { hashLabel, hashText } from './hash'
import { setBlockAttr } from './stored-blocks'

/**
 * Two writers who move one block at once leave two with its id. The first keeps it, and each other gets an id made from
 * its Yjs identity, so that every device makes the same repair.
 */
export function repairBlockIds(doc: Y.Doc): void {
  const { blocks, elements } = indexOf(doc)
  const seen = new Set([''])
  const broken = elements.filter((_, position) => seen.size === seen.add(blocks[position]!.id).size)
  if (broken.length === 0) return
  doc.transact(() => {
    for (const element of broken) {
      const { client, clock } = Y.createRelativePositionFromTypeIndex(element, 0).type!
      setBlockAttr(element, 'id', hashLabel(hashText(`${client}:${clock}`)))
    }
  })
}
