import type * as Y from 'yjs'
import type { Block } from '../document/block'
import { indexOf } from '../document/block-index'
import type { Screenplay } from '../document/manuscript'
import { readScriptMeta } from '../document/stored-meta'

/** Why a version was kept. Only automatic ones are ever thinned out. */
export const VERSION_REASONS = [
  'automatic',
  'named',
  'before_apply',
  'before_undo',
  'before_restore',
  'before_deletion',
  'before_replace',
  'before_merge',
  'refused',
  'revision_issued',
  'before_unlock',
] as const
export type VersionReason = (typeof VERSION_REASONS)[number]

/** All that an episode or a chapter holds at one moment. A chapter's title page is empty. */
export type Snapshot = Screenplay<Block>

/** Costs next to nothing, and later edits leave it as it is. */
export function snapshotOf(doc: Y.Doc): Snapshot {
  return { ...readScriptMeta(doc), blocks: indexOf(doc).blocks }
}
