import type { Phrase } from '../i18n/message'

/** What an operation's result can depend on. The window asks again when main says that one changed. */
export const SUBJECTS = [
  'projects',
  /** The text of any episode or chapter. */
  'manuscripts',
  /** The words written each day. */
  'progress',
  'proposals',
  'apps',
  'versions',
  'comments',
  'recovered',
  'credits',
  'generations',
  'account',
  'members',
  'sync',
  'assets',
  'backups',
  'preferences',
  'storage',
  'transfers',
] as const
export type Subject = (typeof SUBJECTS)[number]

/** A spot that a link, a search hit or a notification leads to. */
export interface Place {
  projectId: string
  /** An episode or a chapter. */
  partId?: string
  blockId?: string
}

/** What main tells every window. */
export type AppEvent =
  | { type: 'changed'; subject: Subject; projectId?: string }
  | { type: 'command'; id: string }
  | { type: 'open'; place: Place }
  /** Files that the app was asked to open. */
  | { type: 'import'; paths: string[] }
  | { type: 'notice'; phrase: Phrase }
