import type * as Y from 'yjs'
import { OrderedCollection } from './collection'

export interface PartFields {
  title: string
  outline?: string
  /** Its index card's colour, as a scene's. */
  color?: string
  /** What stands before a novel's first chapter. */
  frontMatter?: true
  /** Taken out of the project. Its document stays, so that it can come back. */
  removed?: true
}

/** An episode or a chapter. Its id is also the id of its document. */
export interface Part extends PartFields {
  id: string
  /** From 1, in order. Front matter is 0. */
  number: number
}

export function partsOf(project: Y.Doc): OrderedCollection<PartFields> {
  return new OrderedCollection<PartFields>(project, 'parts', ['title', 'outline'])
}

export function listParts(project: Y.Doc): Part[] {
  let count = 0
  return partsOf(project)
    .all()
    .filter((part) => !part.removed)
    .map((part) => Object.assign(part, { number: part.frontMatter ? 0 : ++count }))
}

/** `position` counts among the other parts that `listParts` gives. */
export function movePart(project: Y.Doc, id: string, position: number): void {
  const parts = partsOf(project)
  const others = parts.all().filter((part) => part.id !== id)
  const follower = others.filter((part) => !part.removed)[position]
  parts.move(id, follower ? others.indexOf(follower) : Infinity)
}
