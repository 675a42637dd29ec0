import type { BlockContent } from '@core/document/block'
import { OPENING_TAGS } from '@core/document/text-limits'
import { importLosses } from '@core/i18n/messages/formats'
import { readHtml, type HtmlOptions } from '@core/prose/html'
import { checkCount, checkMatches, LIMITS } from '../plumbing/limits'
import type { Losses } from '../plumbing/losses'
import { fileRefusal } from '../plumbing/refusal'

/** Reads HTML within the limits, and counts what prose has no place for. */
export function readMarkup(html: string, losses: Losses, options: HtmlOptions): BlockContent[] {
  checkMatches(html, OPENING_TAGS, 'parts')
  return readHtml(html, {
    ...options,
    onElement(name, attrs, place) {
      checkCount(place.block, 'blocks')
      if (place.depth > LIMITS.xmlDepth) throw fileRefusal('tooNested', { limit: LIMITS.xmlDepth })
      if (['img', 'svg', 'video', 'audio'].includes(name)) losses.add(importLosses.pictures)
      if (name === 'table') losses.add(importLosses.tables)
      if (name === 'a' && /^[a-z]+:/i.test(attrs.href ?? '')) losses.add(importLosses.links)
      options.onElement?.(name, attrs, place)
    },
  })
}
