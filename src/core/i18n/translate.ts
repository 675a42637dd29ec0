import { createTranslator } from 'use-intl/core'
import type { Locale } from './locale'
import type { Message, MessageValues, Phrase } from './message'

type Format = (key: 'text', values?: MessageValues) => string
const formats = new Map<string, Format>()

export function translate(locale: Locale, message: Message, values?: MessageValues): string {
  const text = message[locale]
  if (!text.includes('{')) return text
  const key = locale + text
  let format = formats.get(key)
  if (!format) formats.set(key, (format = createTranslator({ locale, messages: { text } })))
  return format('text', values)
}

export function say(locale: Locale, { message, values }: Phrase): string {
  return translate(locale, message, values)
}
