import type { TitlePage } from '../document/manuscript'
import { ASIDE, GUARD, withoutStandIns } from './asides'
import { shownText } from './line'

const USUAL_KEY =
  /^(?:title|credit|authors?|source|notes?|draft|draft date|date|contact|contact info|copyright|revision|episode|series)$/i
const FIELD = /^([\p{L}\p{N}][^:：]{0,60})([:：])(.*)$/su

/**
 * Reads the `Key: value` lines that open a file, and says where they end. One of the keys must be a usual one, or
 * "FADE IN:" would be a title page. Fields with no value are left out.
 */
export function readTitlePage(lines: readonly string[]): { fields: TitlePage['fields']; end: number } | undefined {
  const found: { key: string; values: string[]; takesUnindented: boolean }[] = []
  let end = 0
  for (; end < lines.length; end++) {
    const line = shownText(lines[end]!)
    const last = found.at(-1)
    if (!line.trim()) {
      if (last && !lines[end]!.includes(ASIDE)) break
      continue
    }
    const [, key = '', colon, value = ''] = FIELD.exec(last ? line : line.trimStart()) ?? []
    if (colon === ':' || USUAL_KEY.test(key)) {
      found.push({ key: key.trim(), values: value.trim() ? [value] : [], takesUnindented: !value.trim() })
    } else if (last && /^\s/.test(line)) {
      last.values.push(line)
      last.takesUnindented = false
    } else if (last?.takesUnindented) last.values.push(line)
    else break
  }
  if (!found.some(({ key }) => USUAL_KEY.test(key))) return undefined
  const fields = found.map(({ key, values }) => ({
    key,
    value: values.map((value) => withoutStandIns(value).trim()).join('\n'),
  }))
  return { fields: fields.filter(({ value }) => value.trim()), end }
}

export function writeTitlePage({ fields }: TitlePage): string {
  const filled = fields.filter(({ value }) => value.trim())
  const lines = filled.map(({ key, value }) => {
    const name = key.replace(/[^\p{L}\p{M}\p{N}'’().&-]+/gu, ' ').replace(/^[^\p{L}\p{N}]+/u, '')
    const values = withoutStandIns(value)
      .replace(/\/(?=\*)|\[(?=\[)/g, `$&${GUARD}`)
      .split(/\r\n?|\n/)
      .map((line) => line.trim() || GUARD)
    const label = name.slice(0, 60).trim() || 'Notes'
    return values.length === 1 ? `${label}: ${values[0]}` : [`${label}:`, ...values].join('\n    ')
  })
  if (filled.length > 0 && !filled.some(({ key }) => USUAL_KEY.test(key))) lines.unshift('Title:')
  return lines.join('\n')
}
