import type { RevisionSet } from '../document/manuscript'
import type { Script } from './flow'
import type { PrintedLine } from './lines'

/** Where things stand around the text, in points from the paper's top left corner. */
export const MARGINS = {
  headerBaseline: 44,
  headerLeft: 108,
  pageNumberRight: 522,
  sceneNumberLeft: 54,
  sceneNumberRight: 531.36,
  asterisk: 558,
}

/** Unless the writer chose, numbers show once any scene holds one: locked, typed or from a file. */
export function showsSceneNumbers({ blocks, settings }: Script): boolean {
  return settings?.showSceneNumbers ?? blocks.some((block) => block.attrs?.number !== undefined)
}

/** The number as a page shows it. Page 1 has none. */
export function pageNumberText(label: string): string {
  return label === '1' ? '' : `${label}.`
}

/** The latest set that changed any of these lines: a page takes its header and its colour from it. */
export function latestRevision({ production }: Script, lines: readonly PrintedLine[]): RevisionSet | undefined {
  return production?.revisions?.findLast(({ id }) => lines.some((line) => line.revisions.includes(id)))
}
