import type { CommandId } from '@core/commands/table'
import type { Message } from '@core/i18n/message'
import type { ProjectType } from '@core/project/project-info'
import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { WorkspaceProps } from '../data/navigation'

/** A feature's code is fetched when it first shows: `() => import('../features/x/X').then((m) => m.X)`. */
export type Loader<Props = WorkspaceProps> = () => Promise<ComponentType<Props>>

export interface Entry {
  id: string
  /** The project types and the views that it shows in. By default all. */
  types?: readonly ProjectType[]
  views?: readonly string[]
}

export interface Slotted<Props = WorkspaceProps> extends Entry {
  load: Loader<Props>
}

/** Something that the writer switches to. The frame handles its `command`. */
interface Destination<Props = WorkspaceProps> extends Slotted<Props> {
  label: Message
  command?: CommandId
}

export interface Screen<Props = WorkspaceProps> extends Destination<Props> {
  icon: LucideIcon
}

export interface ProjectView extends Screen {
  /** Seldom visited, so the top bar shows only its icon. */
  minor?: true
}

export const SCRIPTS: readonly ProjectType[] = ['screenplay', 'cinema']
export const NOVELS: readonly ProjectType[] = ['novel']

export function entriesFor<T extends Entry>(table: readonly T[], type: ProjectType, view?: string): T[] {
  return table.filter(
    ({ types, views }) => (!types || types.includes(type)) && (!views || !view || views.includes(view)),
  )
}
