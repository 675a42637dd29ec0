import { partMessages as m } from '@core/i18n/messages/part-names'
import type { Part } from '@core/project/parts'
import type { ProjectType } from '@core/project/project-info'
import type { Translate } from './locale'

/** An episode's or a chapter's title, or "Episode 2" where it has none. */
export function partName(t: Translate, type: ProjectType, { title, number }: Pick<Part, 'title' | 'number'>): string {
  if (title) return title
  return number === 0 ? t(m.frontMatter) : t(type === 'novel' ? m.chapter : m.episode, { number })
}
