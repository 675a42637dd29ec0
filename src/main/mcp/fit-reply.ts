import { estimateTokens } from '@core/protocol/paging'

// Paging keeps a list short, but one outline, entry, thread or preview can outweigh a page, and clients drop such a reply.

const REPLY_TOKENS = 8_200
/** Shorter texts are never touched, so neither are ids and addresses. */
const SHORTEST_TOKENS = 150

const weigh = (value: unknown) => estimateTokens(JSON.stringify(value))

/** Both ends of a text, and in its middle how much is missing and where to find it. */
function shorten(text: string, tokens: number, advice: string): string {
  const share = tokens / weigh(text)
  if (share >= 1) return text
  const letters = Array.from(text)
  const kept = Math.floor((letters.length * share) / 2)
  const gap = `[… ${letters.length - 2 * kept} characters left out. ${advice} …]`
  const short = `${letters.slice(0, kept).join('')}\n${gap}\n${letters.slice(letters.length - kept).join('')}`
  return weigh(short) < weigh(text) ? short : text
}

/** Shortens the longest texts until the reply fits, first those under the key `first`. Never silently. */
export function fitReply<Reply extends object>(reply: Reply, advice: string, first?: string): Reply {
  if (weigh(reply) <= REPLY_TOKENS) return reply
  let fitted = reply
  const lengths = { first: REPLY_TOKENS, rest: Infinity }
  const visit = (key: string, value: unknown) =>
    typeof value === 'string' ? shorten(value, key === first ? lengths.first : lengths.rest, advice) : value
  for (const which of first ? (['first', 'rest'] as const) : (['rest'] as const))
    for (lengths[which] = REPLY_TOKENS; lengths[which] > SHORTEST_TOKENS; lengths[which] *= 0.8) {
      fitted = { ...(JSON.parse(JSON.stringify(reply, visit)) as Reply), shortened: true }
      if (weigh(fitted) <= REPLY_TOKENS) return fitted
    }
  return fitted
}
