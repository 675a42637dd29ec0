import type { Locale } from '@core/i18n/locale'
import type { Place } from '@core/protocol/events'
import type { Preferences } from '@core/protocol/preferences'

export interface FileFilter {
  name: string
  extensions: string[]
}

export type PrintOutcome = 'printed' | 'cancelled' | 'failed'

/** What the shell does for operations. All text is given in the interface language. */
export interface Host {
  locale(): Locale
  preferences: { get(): Preferences; set(changes: Partial<Preferences>): void }
  hasWindow(): boolean
  /** Opens the window or brings it to the front. False where there is no display. */
  showWindow(): boolean
  /** Greys out every other command in the native menu. */
  enableCommands(ids: readonly string[]): void
  /** A system notification, shown only while the window is in the background. A click leads to `place`. */
  notify(notice: { title: string; body: string; place?: Place }): void
  /** Opens a web page, a mail or an AI app's install link. False if nothing here opens it. */
  openLink(url: string): Promise<boolean>
  /** Opens a file that Scenaloom wrote in the app that the system has for it. False if that fails. */
  openFile(path: string): Promise<boolean>
  /** Shows a file in the file manager. */
  showFile(path: string): void
  /** Prints a PDF through the system's dialog. */
  print(title: string, pdf: Uint8Array): Promise<PrintOutcome>
  /** A native dialog with Cancel as its default. True only for `accept`. Aborting closes it. */
  confirm(question: { message: string; detail: string; accept: string }, signal?: AbortSignal): Promise<boolean>
  /** Empty if the writer cancels. */
  chooseFiles(options: { filters: FileFilter[]; multiple?: boolean }): Promise<string[]>
  /** Undefined if the writer cancels. */
  chooseSavePath(options: { name: string; filters: FileFilter[] }): Promise<string | undefined>
  /** A small copy of a PNG or JPEG file, in base64. Undefined for any other file. */
  previewOf(path: string): { mimeType: string; data: string } | undefined
  /** Kept with the system's keyring, or for this run only where there is none. `undefined` removes one. */
  secrets: { persistent(): boolean; get(name: string): string | undefined; set(name: string, value?: string): void }
  /** Logs something that should not have happened. */
  reportFault(error: unknown): void
}
