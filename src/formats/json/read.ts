import { z } from 'zod'
import { plainBlock, SCRIPT_KINDS } from '@core/document/block'
import type { Screenplay } from '@core/document/manuscript'
import { writeEmphasis } from '@core/fountain/emphasis'
import { checkCount, checkMatches, checkSize, LIMITS } from '../plumbing/limits'
import { fileRefusal } from '../plumbing/refusal'
import { decodeText } from '../plumbing/text'

const fileShape = z.object({
  title_page: z.record(z.string(), z.string()).nullish(),
  blocks: z.array(
    z.object({
      type: z.enum(SCRIPT_KINDS),
      text: z.string(),
      number: z.string().optional(),
      dual: z.literal(true).optional().catch(undefined),
      level: z.int().min(1).max(99).optional(),
    }),
  ),
})

export function readJson(bytes: Uint8Array): Screenplay {
  const json = parseJson(bytes) as Record<string, object | undefined> | null
  // Checking the shape keeps a report of each wrong entry.
  for (const entries of [json?.blocks, json?.title_page])
    if (typeof entries === 'object') checkCount(Object.keys(entries ?? {}).length, 'blocks')
  const { data, error } = fileShape.safeParse(json)
  if (error) throw fileRefusal('badJson', { place: z.core.toDotPath(error.issues[0]!.path) || 'blocks' })
  const fields = Object.entries(data.title_page ?? {}).map(([key, text]) => ({
    key: key.charAt(0).toUpperCase() + key.slice(1),
    value: writeEmphasis([{ text }]),
  }))
  const blocks = data.blocks.map(({ type, text, ...attrs }) =>
    plainBlock(type, text.replace(/\r\n?/g, '\n'), Object.values(attrs).some(Boolean) ? attrs : undefined),
  )
  return { titlePage: { fields }, blocks }
}

function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length === 0) throw fileRefusal('empty')
  checkSize(bytes.length, LIMITS.textMegabytes)
  const text = decodeText(bytes)
  checkMatches(text, /[,[{]/g, 'parts')
  try {
    return JSON.parse(text)
  } catch {
    throw fileRefusal('damaged', { format: 'JSON' })
  }
}
