import { readBlock } from '@core/document/stored-blocks'
import type { Node } from 'prosemirror-model'
import type * as Y from 'yjs'
import { blockNode, keyOf } from './block-nodes'

/** Which Y element each block on screen stands for. */
export class ElementKeys {
  readonly #elements = new Map<number, Y.XmlElement>()
  readonly #keys = new Map<Y.XmlElement, number>()

  element(key: number): Y.XmlElement | undefined {
    return this.#elements.get(key)
  }

  key(element: Y.XmlElement): number | undefined {
    return this.#keys.get(element)
  }

  bind(key: number, element: Y.XmlElement): void {
    this.#elements.set(key, element)
    this.#keys.set(element, key)
  }

  release(key: number): void {
    const element = this.#elements.get(key)
    if (element) this.#keys.delete(element)
    this.#elements.delete(key)
  }

  /** The element as it stands now, under the key that it has or a new one. */
  read(element: Y.XmlElement): Node {
    const block = readBlock(element)
    const node = blockNode(block, block.id, this.key(element))
    this.bind(keyOf(node), element)
    return node
  }
}
