import type { Message } from '../i18n/message'

/** One definition feeds the native menu, the palette and the shortcut. */
export interface Command {
  label: Message
  /** An Electron accelerator, such as `CmdOrCtrl+Shift+K`. */
  keys?: string
  /** It acts on the manuscript, so its keys are left to a text field that has the focus. */
  editing?: true
}

export type Commands = Record<string, Command>
