import type { BlockContent, ParagraphFormat, ScriptKind } from './block'

export interface TitlePage {
  /** Fountain's keys and values in the file's order. A value may hold "\n" and Fountain emphasis. */
  fields: { key: string; value: string }[]
  /** A page laid out by hand in another program. It is printed in place of `fields` until the writer edits those. */
  paragraphs?: BlockContent[]
}

/** How every block of one kind is set. */
export interface ElementFormat extends ParagraphFormat {
  capitals?: boolean
  bold?: boolean
  italic?: boolean
  underline?: boolean
}

/** What differs from the standard page. Lengths are in points. */
export interface ScriptSettings {
  paper?: 'letter' | 'a4'
  topMargin?: number
  bottomMargin?: number
  elements?: Partial<Record<ScriptKind, ElementFormat>>
  /** Whether (CONT'D) is added when a character speaks twice running. On unless false. */
  autoContinued?: boolean
  /** Whether a page may end inside a paragraph only where a sentence does. On unless false. */
  breakAtSentences?: boolean
  showSceneNumbers?: boolean
  /** What another program's file said about the script, kept for writing that format again. */
  foreign?: Record<string, string>
}

export interface RevisionSet {
  id: string
  name: string
  /** `#rrggbb`, the tint of its pages. */
  color: string
  /** `YYYY-MM-DD`. */
  date?: string
  issued?: boolean
}

export interface Production {
  scenesLocked?: boolean
  /** The numbers that were locked or issued, in order. Any other number is provisional. */
  lockedNumbers?: string[]
  /** Whether a new scene between 10 and 11 is A11 rather than 10A. */
  prefixNumbers?: boolean
  pagesLocked?: boolean
  /** The label of the last page when the pages were locked. */
  lastPage?: string
  /** The id of each page's revision set when the pages were locked, by its label. */
  pageRevisions?: Record<string, string>
  /** The id of the version that holds the locks from before the latest unlocking, until something is locked again. */
  unlockedVersion?: string
  /** Rises with each lock, unlock, start or issue. No undo may put back numbers, locks or marks from before that. */
  epoch?: number
  revisions?: RevisionSet[]
  /** The id of the set that changes are marked with now. */
  activeRevision?: string
}

/** All of a script but its blocks. */
export interface ScriptMeta {
  titlePage: TitlePage
  settings?: ScriptSettings
  production?: Production
}

export interface Screenplay<B extends BlockContent = BlockContent> extends ScriptMeta {
  blocks: readonly B[]
}

export interface Chapter {
  title: string
  blocks: readonly BlockContent[]
}

export interface Novel {
  title?: string
  author?: string
  /** A BCP 47 tag. */
  language?: string
  /** What stands before the first chapter. It has no chapter number. */
  frontMatter?: readonly BlockContent[]
  chapters: readonly Chapter[]
}

/** What a file holds. */
export type Manuscript = { type: 'screenplay'; screenplay: Screenplay } | { type: 'novel'; novel: Novel }
