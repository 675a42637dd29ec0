import { parseDocument } from 'yaml'
import type { Novel } from '@core/document/manuscript'
import { importLosses } from '@core/i18n/messages/formats'
import type { ReadContext } from '../format'
import { divide } from '../novel/divide'
import { readMarkup } from '../novel/read-markup'
import { checkBlockStarts } from '../plumbing/limits'
import { decodeTextFile } from '../plumbing/text'
import { markdownToHtml } from './to-html'

const HEADER = /^\s*---[ \t]*\n([\w-]+:[^]{0,10000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/

export function readMarkdown(bytes: Uint8Array, { losses }: ReadContext): Novel {
  // Text copied from a web page may have a no-break space after a heading's sign.
  const text = decodeTextFile(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/^(#{1,6})[\u00a0\u3000]/gm, '$1 ')
  checkBlockStarts(text, /\n\n+|^ {0,3}(?:[#*+-]|\d{1,9}[.)])/gm)
  const [header = '', yaml = ''] = HEADER.exec(text) ?? []
  const fields = fieldsOf(yaml)
  const { title, author, lang, language = lang, ...others } = fields ?? {}
  losses.add(importLosses.metadata, Object.keys(others).length)
  const html = markdownToHtml(fields ? text.slice(header.length) : text)
  return divide(readMarkup(html, losses, { commentsAreNotes: true }), { title, author, language })
}

/** Nothing, if what stands between the rules is no YAML: then it is text. */
function fieldsOf(yaml: string): Record<string, string | undefined> | undefined {
  const document = parseDocument(yaml, { schema: 'failsafe' })
  if (!yaml || document.errors.length > 0 || /(?:^|[\s[,])\*\S/.test(yaml.replace(/(["']).*\1/g, ''))) return undefined
  const fields: unknown = document.toJS()
  if (typeof fields !== 'object' || !fields) return undefined
  const words = (value: unknown) =>
    [value]
      .flat()
      .filter((one) => typeof one === 'string')
      .join(', ')
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key.toLowerCase(), words(value)]))
}
