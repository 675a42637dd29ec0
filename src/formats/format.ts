import type { Manuscript, Novel, Screenplay } from '@core/document/manuscript'
import type { Losses } from './plumbing/losses'

export type ManuscriptType = Manuscript['type']

export interface ReadOptions {
  /** What the file holds. Without it, a file that may hold either is judged by its content. */
  type?: ManuscriptType
  /** Called with a number from 0 to 1. Throwing from it cancels the work. */
  onProgress?: (done: number) => void
}

interface PdfOptions {
  /** Written faintly across every page. */
  watermark?: string
  /** The labels of the pages to print. All of them if absent. */
  pages?: readonly string[]
  /** Sides: the positions of the headings of the scenes to print. Other lines on their pages are crossed out. */
  scenes?: readonly number[]
  /** On unless false. */
  titlePage?: boolean
  /** Asterisks and headers on revised pages. On unless false. */
  revisionMarks?: boolean
  /** Gives each revised page its set's colour. */
  tint?: boolean
}

export interface WriteOptions extends PdfOptions {
  /** Called with a number from 0 to 1. Throwing from it cancels the work. */
  onProgress?: (done: number) => void
}

export interface ReadContext extends Pick<ReadOptions, 'onProgress'> {
  losses: Losses
}

type Reader<T> = (bytes: Uint8Array, context: ReadContext) => T | Promise<T>
/** Text is saved as UTF-8. */
type Writer<T> = (content: T, options: WriteOptions) => Uint8Array | string | Promise<Uint8Array>

/** Each entry loads its code on first use. */
export interface Readers {
  screenplay?: () => Promise<Reader<Screenplay>>
  novel?: () => Promise<Reader<Novel>>
}

export interface Writers {
  screenplay?: () => Promise<Writer<Screenplay>>
  novel?: () => Promise<Writer<Novel>>
}

/** The ending of a file's name in lower case, with its dot. */
export function extensionOf(fileName: string): string {
  return /\.[^./\\]*$/.exec(fileName)?.[0].toLowerCase() ?? ''
}

export function extensionsFor(table: Record<string, Readers | Writers>, type?: ManuscriptType): string[] {
  return Object.keys(table).filter((extension) => !type || table[extension]![type])
}
