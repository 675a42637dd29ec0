import * as Y from 'yjs'
import { indexOf } from '../../document/block-index'
import { storedText } from '../../document/runs'
import { blockTexts } from '../../document/stored-blocks'
import { seedDocument } from '../../document/stored-meta'
import { parseEmphasis, writeEmphasis } from '../../fountain/emphasis'
import { parseFountainBlocks } from '../../fountain/parse'
import { writeFountainBlocks } from '../../fountain/write'

let count = 0
export const newId = () => `id${++count}`

function documentOf(blocks, emptyKind = 'scene_heading') {
  const doc = new Y.Doc()
  seedDocument(doc, blocks, emptyKind, newId)
  return doc
}

export const scriptOf = (fountain) => documentOf(parseFountainBlocks(fountain))
export const blocksOf = (doc) => indexOf(doc).blocks
export const fountainOf = (doc) => writeFountainBlocks(blocksOf(doc)).trim()

/** Paragraphs with Fountain emphasis. "# " starts a heading, and "---" is a scene break. */
export function proseBlocks(text) {
  return text.split('\n\n').map((paragraph) => {
    if (paragraph === '---') return { kind: 'scene_break', runs: [] }
    return {
      kind: paragraph.startsWith('# ') ? 'heading' : 'paragraph',
      runs: parseEmphasis(paragraph.replace(/^# /, '')),
    }
  })
}

export const chapterOf = (text) => documentOf(proseBlocks(text), 'paragraph')

export function proseOf(doc) {
  const prefixes = { scene_break: '---', heading: '# ', paragraph: '' }
  return blocksOf(doc)
    .map(({ kind, runs }) => prefixes[kind] + writeEmphasis(runs))
    .join('\n\n')
}

export function replicaOf(doc) {
  const replica = new Y.Doc()
  Y.applyUpdate(replica, Y.encodeStateAsUpdate(doc))
  return replica
}

export function exchange(a, b) {
  Y.applyUpdate(a, Y.encodeStateAsUpdate(b))
  Y.applyUpdate(b, Y.encodeStateAsUpdate(a))
}

export const positionWith = (doc, words) => blocksOf(doc).findIndex((block) => storedText(block).includes(words))
export const blockWith = (doc, words) => blocksOf(doc)[positionWith(doc, words)]

/** Types right after the first `words` in the document. */
export function typeAfter(doc, words, text) {
  const position = positionWith(doc, words)
  const offset = storedText(blocksOf(doc)[position]).indexOf(words) + words.length
  blockTexts(indexOf(doc).elements[position])[0].insert(offset, text)
}
