import { BLOCK_ATTRS } from '@core/document/block'
import { Schema, type MarkSpec, type NodeSpec } from 'prosemirror-model'

/** One node for every kind, since changing a stored node's type would lose a co-writer's typing in it. */
export const blockSpec: NodeSpec = {
  content: 'text*',
  whitespace: 'pre',
  attrs: {
    /** Names the block's Y element in this window. It is never stored, and unlike `id` no merge can repeat it. */
    key: { default: 0 },
    id: { default: '' },
    kind: { default: 'action' },
    ...Object.fromEntries(BLOCK_ATTRS.map((name) => [name, { default: null }])),
  },
  parseDOM: [{ tag: 'p[data-kind]', getAttrs: (element) => ({ kind: element.dataset.kind }) }],
  toDOM: ({ attrs }) => ['p', { 'data-kind': attrs.kind, 'data-level': attrs.level }, 0],
}

const flag = (tag: string, ...aliases: string[]): MarkSpec => ({
  parseDOM: [tag, ...aliases].map((name) => ({ tag: name })),
  toDOM: () => [tag, 0],
})

const aside = (name: string): MarkSpec => ({
  parseDOM: [{ tag: `span[data-aside=${name}]` }],
  toDOM: () => ['span', { 'data-aside': name }, 0],
})

const valued = (name: string): MarkSpec => ({
  attrs: { value: {} },
  inclusive: false,
  toDOM: ({ attrs }) => ['span', { [`data-${name}`]: attrs.value }, 0],
})

export const markSpecs = {
  note: aside('note'),
  boneyard: aside('boneyard'),
  bold: flag('strong', 'b'),
  italic: flag('em', 'i'),
  underline: flag('u'),
  strike: flag('s', 'del'),
  // Text that is being composed has to keep this mark by itself: stored marks would end the composition.
  revision: { ...valued('revision'), inclusive: true },
  touched: valued('touched'),
  author: valued('author'),
}

export const schema = new Schema({
  nodes: {
    doc: { content: 'chunk+' },
    // Chunks exist in the view alone, so that the browser can skip those off screen. The stored list is flat.
    chunk: {
      content: 'block+',
      toDOM: ({ childCount }) => ['div', { 'data-chunk': '', style: `--blocks: ${childCount}` }, 0],
    },
    block: blockSpec,
    text: {},
  },
  marks: markSpecs,
})
