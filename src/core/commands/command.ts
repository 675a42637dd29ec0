import type { Message } from '../i18n/message'

export const MENUS = ['file', 'edit', 'format', 'view', 'go', 'production', 'tools', 'help'] as const
export type MenuId = (typeof MENUS)[number]

/** One definition feeds the native menu, the palette and the shortcut. */
export interface Command {
  label: Message
  /** An Electron accelerator, such as `CmdOrCtrl+Shift+K`. */
  keys?: string
  menu: MenuId
  /** Groups stand in rising order, with a line between two. */
  group: number
  /** Commands of one group that share this message stand in a submenu of that name. */
  submenu?: Message
  /** It acts on the manuscript, so its keys are left to a text field that has the focus. */
  editing?: true
}

export type Commands = Record<string, Command>
