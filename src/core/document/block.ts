export const SCRIPT_KINDS = [
  'scene_heading',
  'action',
  'character',
  'dialogue',
  'parenthetical',
  'transition',
  'shot',
  'general',
  'centered',
  'lyrics',
  'cast_list',
  'act_start',
  'act_end',
  'page_break',
  'section',
  'synopsis',
] as const
export const PROSE_KINDS = ['paragraph', 'heading', 'quote', 'scene_break'] as const

export type ScriptKind = (typeof SCRIPT_KINDS)[number]
export type ProseKind = (typeof PROSE_KINDS)[number]
export type BlockKind = ScriptKind | ProseKind

/** Every mark that a document may hold. A client deletes marks it does not know: adding one raises SCHEMA_VERSION. */
export interface Marks {
  bold?: true
  italic?: true
  underline?: true
  strike?: true
  /** A note to self, `[[like this]]`: kept in the line, never printed. */
  note?: true
  /** Text set aside: kept in the line, never printed. */
  boneyard?: true
  /** The id of the revision set in which this text changed. */
  revision?: string
  /** The id of the revision set in which this text stayed, but its look changed or text beside it was cut. */
  touched?: string
  /** The name of the AI app that wrote this text. */
  author?: string
}

export const FLAG_MARKS = ['bold', 'italic', 'underline', 'strike', 'note', 'boneyard'] as const
export const VALUE_MARKS = ['revision', 'touched', 'author'] as const

/** A stretch of text with the same marks. A line break inside a block is "\n". */
export interface Run {
  text: string
  marks?: Marks
}

/** Departures from an element's usual layout. Lengths are in points; indents count from the paper's left edge. */
export interface ParagraphFormat {
  align?: 'left' | 'center' | 'right' | 'justify'
  left?: number
  right?: number
  firstIndent?: number
  spaceBefore?: number
  /** 1 is single spacing. */
  lineSpacing?: number
  startsNewPage?: boolean
}

/** The start of a locked page, `offset` UTF-16 units into the block's printed text. */
export interface PageLock {
  label: string
  offset: number
}

/** Everything a block holds besides its id, kind and text. Adding one raises SCHEMA_VERSION. */
export interface BlockAttrs {
  /** On the second cue of a pair that is spoken at once, as Fountain's `^`. */
  dual?: true
  /** A heading's own scene number. Without one, a scene goes by its position. */
  number?: string
  /** The depth of a section or a prose heading, from 1. */
  level?: number
  /** A heading's index card text. */
  summary?: string
  /** A heading's index card colour: a hue's name or `#rrggbb`. */
  color?: string
  format?: ParagraphFormat
  /** On an OMITTED heading: the scene as it stood, heading first. */
  omitted?: BlockContent[]
  /** The revision set of a cut, in or beside this block, that has no text to be marked on. */
  revised?: string
  /** The revision set in which this block was made. */
  added?: string
  /** On a heading without a number: it goes by A11 rather than 10A. */
  prefixed?: true
  pageLocks?: PageLock[]
  /** What another program's file said about this paragraph, kept for writing that format again. */
  foreign?: Record<string, string>
}

export const BLOCK_ATTRS = [
  'dual',
  'number',
  'level',
  'summary',
  'color',
  'format',
  'omitted',
  'revised',
  'added',
  'prefixed',
  'pageLocks',
  'foreign',
] as const satisfies readonly (keyof BlockAttrs)[]

/** Attributes that follow from edits, and are no part of what the writer wrote. */
export const BOOKKEEPING_ATTRS: ReadonlySet<string> = new Set(['revised', 'added', 'prefixed', 'pageLocks', 'foreign'])

/** A block outside any document, as files are read and written. Treat it as immutable: caches key on its identity. */
export interface BlockContent {
  kind: BlockKind
  runs: readonly Run[]
  attrs?: BlockAttrs
}

export interface Block extends BlockContent {
  id: string
}

export function plainBlock(kind: BlockKind, text: string, attrs?: BlockAttrs): BlockContent {
  return { kind, runs: text ? [{ text }] : [], ...(attrs && { attrs }) }
}
