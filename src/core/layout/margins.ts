import type { Script } from './flow'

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
