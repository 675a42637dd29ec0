import type * as Y from 'yjs'
import type { Block } from '../document/block'
import { indexOf } from '../document/block-index'
import { hashLabel, hashText } from '../document/hash'
import { opensScene } from '../document/scenes'
import { blockList, createBlockElement, setBlockAttr } from '../document/stored-blocks'
import { productionOf, writeScriptMeta } from '../document/stored-meta'
import { lockedNumber, numberOf, omittedHeading } from './locked-scenes'

/** What Fountain can write between two #. */
const SCENE_NUMBER = /^[\p{L}\p{N}.-]{1,8}$/u

export function cleanNumber(typed: string): string {
  return typed.normalize('NFKC').trim().toUpperCase()
}

/** Why a heading cannot have a number. An empty one stands for the automatic number. */
export function numberProblem(
  doc: Y.Doc,
  headingId: string,
  number: string,
): 'locked' | 'taken' | 'malformed' | undefined {
  const index = indexOf(doc)
  const heading = index.blocks[index.positionOf(headingId)]
  if (!heading || lockedNumber(heading, productionOf(doc))) return 'locked'
  if (number && !SCENE_NUMBER.test(number)) return 'malformed'
  const isTaken = index.blocks.some(
    (block) => block !== heading && opensScene(block) && block.attrs?.number?.toUpperCase() === number,
  )
  return isTaken ? 'taken' : undefined
}

/** Gives a scene a number of the writer's choice, which can be changed until it is locked or issued. */
export function setSceneNumber(doc: Y.Doc, headingId: string, number: string): void {
  if (numberProblem(doc, headingId, number)) return
  const [index, production] = [indexOf(doc), productionOf(doc)]
  const element = index.elements[index.positionOf(headingId)]!
  const lockedNumbers = index.blocks.flatMap((block) => lockedNumber(block, production) ?? [])
  doc.transact(() => {
    if (production?.scenesLocked && !production.lockedNumbers) writeScriptMeta(doc, { production: { lockedNumbers } })
    setBlockAttr(element, 'number', number || undefined)
  })
}

/** Chooses between A11 and 10A for the scenes whose numbers are not fixed yet. */
export function setPrefixNumbers(doc: Y.Doc, prefix: boolean): void {
  const { blocks, elements } = indexOf(doc)
  doc.transact(() => {
    writeScriptMeta(doc, { production: { prefixNumbers: prefix || undefined } })
    blocks.forEach(({ kind, attrs }, at) => {
      const prefixed = (prefix && kind === 'scene_heading' && !attrs?.number) || undefined
      if (prefixed !== attrs?.prefixed) setBlockAttr(elements[at]!, 'prefixed', prefixed)
    })
  })
}

/**
 * Writers who were apart can leave a locked number on two scenes, or on none. The first scene keeps it, a second
 * OMITTED goes, and a number that is gone gets an OMITTED. Every device that repairs comes to the same script.
 */
export function repairSceneNumbers(doc: Y.Doc): void {
  const production = productionOf(doc)
  if (!production?.scenesLocked) return
  const { blocks, elements } = indexOf(doc)
  const holders = new Map<string, number>()
  const seconds: number[] = []
  blocks.forEach((block, at) => {
    const number = numberOf(block)
    if (number !== undefined && holders.has(number)) seconds.push(at)
    else if (number !== undefined) holders.set(number, at)
  })
  const locked = production.lockedNumbers ?? []
  if (seconds.length === 0 && locked.every((number) => holders.has(number))) return

  const keptText = ({ attrs }: Block) => JSON.stringify(attrs?.omitted?.flatMap(({ runs }) => runs))
  doc.transact((transaction) => {
    locked.forEach((number, order) => {
      if (holders.has(number)) return
      const next = locked.slice(order).find((later) => holders.has(later))
      const place = next === undefined ? elements.length : holders.get(next)!
      const heading = { id: hashLabel(hashText(number)), kind: 'scene_heading' as const, runs: [], attrs: { number } }
      const above =
        place === elements.length ? blockList(doc).get(blockList(doc).length - 1) : elements[place]!.prevSibling
      blockList(doc).insertAfter(above ?? null, [createBlockElement(omittedHeading([heading]))])
    })
    for (const at of seconds) {
      const [block, first] = [blocks[at]!, blocks[holders.get(numberOf(blocks[at]!)!)!]!]
      const isSpare =
        block.attrs?.omitted && !block.attrs.pageLocks && ['[]', keptText(first)].includes(keptText(block))
      if (isSpare) elements[at]!._item!.delete(transaction)
      else setBlockAttr(elements[at]!, 'number', undefined)
    }
  })
}
