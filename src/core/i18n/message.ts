import type { Locale } from './locale'

/** One ICU message in every language, so that a missing translation is a type error. */
export type Message = Record<Locale, string>
export type Catalogue = Record<string, Message>
export type MessageValues = Record<string, string | number | Date>

/** A message with its values, to be put into words by whoever shows it. It survives IPC and JSON. */
export interface Phrase {
  message: Message
  values?: Record<string, string | number>
}

export function phrase(message: Message, values?: Phrase['values']): Phrase {
  return { message, ...(values && { values }) }
}
