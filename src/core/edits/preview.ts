import type { BlockContent } from '../document/block'

/** What one edit does, in words that a model can show to the writer. */
export interface Preview {
  op: string
  before: string
  after: string
  /** How many matches are replaced. */
  count?: number
  /** The type that each new block was read as. */
  types?: string[]
  /** The scene heading that the edit falls under. */
  scene?: string
  /** The heading that a moved scene goes before, unless it goes last. */
  before_scene?: string
  /** Under locked pages, the labels that the edit makes, such as 38A or 15-16. */
  new_pages?: string[]
  /** Under locked scenes, the provisional numbers that it makes and the numbers that it leaves OMITTED. */
  new_scenes?: string[]
  omitted_scenes?: string[]
  /** The entry, beat, episode or chapter that a change of the project is about, by its name. */
  subject?: string
  /** Which of an entry's fields changes, or for a new entry its kind. */
  field?: string
  /** A new entry's fields. */
  fields?: Record<string, string>
  /** The number of the episode or chapter that it is about. */
  number?: number
  /** The chapter that a new or moved one follows. 0: it comes first. */
  after_chapter?: number
  /** The character that is renamed. */
  entity_id?: string
}

/** Blocks as text, notes and boneyard included, with a blank line between them except inside a speech. */
export function spellBlocks(blocks: readonly BlockContent[]): string {
  let text = ''
  for (const [position, block] of blocks.entries()) {
    if (position > 0) text += block.kind === 'dialogue' || block.kind === 'parenthetical' ? '\n' : '\n\n'
    if (block.kind === 'page_break') text += '==='
    for (const run of block.runs)
      text += run.marks?.note ? `[[${run.text}]]` : run.marks?.boneyard ? `/*${run.text}*/` : run.text
  }
  return text
}
