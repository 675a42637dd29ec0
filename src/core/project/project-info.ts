import * as Y from 'yjs'
import { writeText } from './shared-text'

export const PROJECT_TYPES = ['screenplay', 'novel', 'cinema'] as const
export type ProjectType = (typeof PROJECT_TYPES)[number]

/** The single values of a project's own document. */
export interface ProjectInfo {
  title: string
  description: string
  type: ProjectType
  series: boolean
  /** The language that it is written in, as a BCP 47 tag. */
  language?: string
  author?: string
  /** In pages for a screenplay, in words for a novel. */
  targetLength?: number
  /** Words a day. */
  dailyGoal?: number
}

export function infoMap(doc: Y.Doc): Y.Map<unknown> {
  return doc.getMap('info')
}

export function readProjectInfo(doc: Y.Doc): ProjectInfo {
  return { title: '', description: '', type: 'screenplay', series: false, ...infoMap(doc).toJSON() }
}

/** Changes the fields given, and removes those given as `undefined`. */
export function writeProjectInfo(doc: Y.Doc, changes: Partial<ProjectInfo>): void {
  const map = infoMap(doc)
  doc.transact(() => {
    for (const [field, value] of Object.entries<unknown>(changes)) {
      const current = map.get(field)
      if (current instanceof Y.Text) writeText(current, (value as string | undefined) ?? '')
      // Made with the project, so that two writers can type in it at once.
      else if (field === 'description') map.set(field, new Y.Text(value as string | undefined))
      else if (value === undefined) map.delete(field)
      else if (current !== value) map.set(field, value)
    }
  })
}
