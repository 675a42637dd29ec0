import type { Place } from '../protocol/events'

/** The `scenaloom://` link that opens a project, or an episode or chapter in it, or a block in that. */
export function linkTo({ projectId, partId, blockId }: Place): string {
  return `scenaloom://project/${projectId}${partId ? `/episode/${partId}` : ''}${blockId ? `#${blockId}` : ''}`
}
