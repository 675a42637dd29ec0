import { useLocale } from '../../data/locale'
import { useOperation } from '../../data/operations'

/** Outside the trash, and by title, so that no row moves while the writer ticks it. */
export function useProjects() {
  const { compare } = new Intl.Collator(useLocale(), { numeric: true })
  const projects = useOperation('list_library', {}, ['projects']).data?.projects ?? []
  return projects.filter((project) => !project.trashed_at).toSorted((a, b) => compare(a.title, b.title))
}
