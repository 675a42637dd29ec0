import { plainBlock, type BlockContent } from '../document/block'
import { printedText } from '../document/runs'

export const SCENE_BREAK: BlockContent = { kind: 'scene_break', runs: [] }

/** The ornaments that writers and publishers put between scenes. */
export function isSceneBreak(text: string): boolean {
  return text.length < 120 && /^\s*(?:[#⁂]|(?:[*＊※•·◆◇☆★~#=_—–-]\s*){3,})\s*$/.test(text)
}

/** Text with one paragraph on each line, as a clipboard holds it. Part of a line keeps its spaces. */
export function readParagraphs(text: string): BlockContent[] {
  if (!/[\r\n]/.test(text)) return text ? [plainBlock('paragraph', text)] : []
  const lines = text.split(/[\r\n]+/).flatMap((line) => line.trim() || [])
  return lines.map((line) => (isSceneBreak(line) ? SCENE_BREAK : plainBlock('paragraph', line)))
}

export function writeParagraphs(blocks: readonly BlockContent[]): string {
  return blocks.map((block) => printedText(block) || (block.kind === 'scene_break' ? '* * *' : '')).join('\n\n')
}
