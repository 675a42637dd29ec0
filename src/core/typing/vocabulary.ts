import type { BlockContent } from '../document/block'
import { printedText } from '../document/runs'
import { headingOf, speakerOf } from '../document/scenes'

export const TERM_KINDS = ['character', 'extension', 'intro', 'location', 'time', 'transition'] as const
export type TermKind = (typeof TERM_KINDS)[number]

/** What a script has used, in capitals, and how often. */
export type Vocabulary = Record<TermKind, Map<string, number>>

export function emptyVocabulary(): Vocabulary {
  return Object.fromEntries(TERM_KINDS.map((kind) => [kind, new Map()])) as Vocabulary
}

function count(vocabulary: Vocabulary, kind: TermKind, term: string, times = 1): void {
  if (term) vocabulary[kind].set(term, (vocabulary[kind].get(term) ?? 0) + times)
}

export function learnVocabulary(blocks: Iterable<BlockContent>): Vocabulary {
  const vocabulary = emptyVocabulary()
  for (const block of blocks) {
    if (block.kind === 'transition') count(vocabulary, 'transition', printedText(block).trim().toUpperCase())
    else if (block.kind === 'character') {
      count(vocabulary, 'character', speakerOf(block))
      const extensions =
        printedText(block)
          .normalize('NFKC')
          .toUpperCase()
          .match(/\([^()]+\)/g) ?? []
      for (const extension of extensions) count(vocabulary, 'extension', extension)
    } else if (block.kind === 'scene_heading' && !block.attrs?.omitted) {
      for (const part of ['intro', 'location', 'time'] as const) count(vocabulary, part, headingOf(block)[part])
    }
  }
  return vocabulary
}

export function mergeVocabularies(parts: Iterable<Vocabulary>): Vocabulary {
  const merged = emptyVocabulary()
  for (const part of parts) {
    for (const kind of TERM_KINDS) for (const [term, times] of part[kind]) count(merged, kind, term, times)
  }
  return merged
}
