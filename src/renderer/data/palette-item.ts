import type { Message } from '@core/i18n/message'
import type { LucideIcon } from 'lucide-react'
import type { Translate } from './locale'
import type { WorkspaceProps } from './navigation'

/** Something that the command palette can reach. */
export interface PaletteItem {
  id: string
  label: string
  /** Shown faintly after the label, and searched too. */
  detail?: string
  icon?: LucideIcon
  keys?: string
  run: () => void
}

/** Asked once each time the palette opens in a project. The palette does the searching. */
export type PaletteSource = (workspace: WorkspaceProps, t: Translate) => Promise<PaletteItem[]>

export interface PaletteSection {
  label: Message
  items: (t: Translate) => Promise<PaletteItem[]>
}
