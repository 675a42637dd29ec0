import { z } from 'zod'
import { Refusal } from './refusal'

/** What a default page may take of a model's context. The margin to 8,000 is for the rest of the reply. */
export const PAGE_TOKENS = 7_500

export const pageInput = {
  limit: z.int().min(1).max(1000).optional(),
  cursor: z.string().optional().describe('next_cursor of the page before'),
}
export const pageOutput = { next_cursor: z.string().optional() }

/** JSON runs to about three characters a token, the digits in ids to one each, and Chinese or Korean to more. */
export function estimateTokens(text: string): number {
  let tokens = 0
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index)
    tokens += unit >= 0x30 && unit <= 0x39 ? 1 : unit < 0x80 ? 1 / 3 : unit < 0x2e80 ? 0.75 : 1.5
  }
  return tokens
}

/** Shows items from `start` on: `limit` of them or, without one, as many as fit the budget. Always at least one. */
export function takePage<Item, Shown>(
  items: readonly Item[],
  start: number,
  limit: number | undefined,
  show: (item: Item, index: number) => Shown,
  budget = PAGE_TOKENS,
): Shown[] {
  const page: Shown[] = []
  let tokens = 0
  for (let index = start; index < Math.min(items.length, start + (limit ?? Infinity)); index++) {
    const shown = show(items[index]!, index)
    if (limit === undefined && (tokens += estimateTokens(JSON.stringify(shown))) > budget && page.length > 0) break
    page.push(shown)
  }
  return page
}

/** One page of a list, by a tool's `limit` and `cursor`. */
export function pageOf<Item, Shown>(
  items: readonly Item[],
  { limit, cursor = '0' }: { limit?: number; cursor?: string },
  show: (item: Item, index: number) => Shown,
  budget?: number,
): { items: Shown[]; next_cursor?: string } {
  if (!/^\d*$/.test(cursor))
    throw new Refusal(
      'mcp.invalidInput',
      'The cursor is not one of ours. Pass next_cursor as it came, or leave it out.',
    )
  const page = takePage(items, Number(cursor), limit, show, budget)
  const end = Number(cursor) + page.length
  return { items: page, ...(end < items.length && { next_cursor: String(end) }) }
}
