import type { Place } from '../protocol/events'

/** The `scenaloom://` link that opens a project, or an episode or chapter in it, or a block in that. */
export function linkTo({ projectId, partId, blockId }: Place): string {
  return `scenaloom://project/${projectId}${partId ? `/episode/${partId}` : ''}${blockId ? `#${blockId}` : ''}`
}

const LINK = /^scenaloom:\/\/project\/([\w-]+)(?:\/episode\/([\w-]+)|\/chapter\/(\d+)|\/bible)?\/?(?:#([\w-]+))?$/i

/** Reads such a link, or the address of one of the bridge's resources, which name a chapter by its number. */
export function readLink(link: string): (Place & { chapter?: number }) | undefined {
  const [, projectId, partId, chapter, blockId] = LINK.exec(link) ?? []
  return projectId ? { projectId, partId, blockId, chapter: chapter ? Number(chapter) : undefined } : undefined
}
