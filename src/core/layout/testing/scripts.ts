import { plainBlock } from '../../document/block'
import { pageLines } from '../lines'

/** One-line actions: `count` of them fill `2 * count - 1` rows. */
export const padding = (count) => Array.from({ length: count }, (_, at) => plainBlock('action', `Line ${at + 1}.`))

export const speech = (name, ...parts) => [
  plainBlock('character', name),
  ...parts.map((text) => plainBlock(text.startsWith('(') ? 'parenthetical' : 'dialogue', text)),
]

export const lineText = (line) => line.runs.map((run) => run.text).join('')

export const pageTexts = (pagination) => pagination.pages.map((_, page) => pageLines(pagination, page).map(lineText))

/** The script with a lock at the start of each of its pages. */
export function withLockedPages({ blocks, settings, pages }) {
  const locked = [...blocks]
  for (const { label, block, offset } of pages) {
    const { attrs } = locked[block]
    locked[block] = {
      ...locked[block],
      attrs: { ...attrs, pageLocks: [...(attrs?.pageLocks ?? []), { label, offset }] },
    }
  }
  return { blocks: locked, settings, production: { pagesLocked: true } }
}
