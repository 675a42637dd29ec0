import type { Locale } from '@core/i18n/locale'

export interface FileFilter {
  name: string
  extensions: string[]
}

/** What the shell does for operations. All text is given in the interface language. */
export interface Host {
  locale(): Locale
  hasWindow(): boolean
  /** A native dialog with Cancel as its default. True only for `accept`. Aborting closes it. */
  confirm(question: { message: string; detail: string; accept: string }, signal?: AbortSignal): Promise<boolean>
  /** Empty if the writer cancels. */
  chooseFiles(options: { filters: FileFilter[]; multiple?: boolean }): Promise<string[]>
  /** Undefined if the writer cancels. */
  chooseSavePath(options: { name: string; filters: FileFilter[] }): Promise<string | undefined>
  /** Kept with the system's keyring, or for this run only where there is none. `undefined` removes one. */
  secrets: { persistent(): boolean; get(name: string): string | undefined; set(name: string, value?: string): void }
  /** Logs something that should not have happened. */
  reportFault(error: unknown): void
}
