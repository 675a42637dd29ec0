import type { Message } from '@core/i18n/message'
import { libraryMessages as m } from '@core/i18n/messages/library'
import { studioMessages } from '@core/i18n/messages/studio'
import type { ProjectType } from '@core/project/project-info'
import type { OutputOf } from '@core/protocol/operations'
import { BookOpen, Clapperboard, Film, type LucideIcon, Tv } from 'lucide-react'

export type Project = OutputOf<'list_library'>['projects'][number]

interface ProjectKind {
  id: string
  type: ProjectType
  series: boolean
  label: Message
  note: Message
  icon: LucideIcon
}

/** What a writer can start. */
export const PROJECT_KINDS: [ProjectKind, ...ProjectKind[]] = [
  { id: 'film', type: 'screenplay', series: false, label: m.film, note: m.filmNote, icon: Clapperboard },
  { id: 'series', type: 'screenplay', series: true, label: m.series, note: m.seriesNote, icon: Tv },
  { id: 'novel', type: 'novel', series: false, label: m.novel, note: m.novelNote, icon: BookOpen },
  {
    id: 'cinema',
    type: 'cinema',
    series: false,
    label: studioMessages.cinema,
    note: studioMessages.cinemaNote,
    icon: Film,
  },
]

export function kindOf({ type, series }: Pick<Project, 'type' | 'series'>): ProjectKind {
  const ofType = PROJECT_KINDS.filter((kind) => kind.type === type)
  return ofType.find((kind) => kind.series === series) ?? ofType[0]!
}
