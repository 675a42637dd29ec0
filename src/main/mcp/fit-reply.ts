import { leftOutMarker } from '@core/protocol/left-out'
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
  const gap = leftOutMarker(letters.length - 2 * kept, advice)
  const short = `${letters.slice(0, kept).join('')}\n${gap}\n${letters.slice(letters.length - kept).join('')}`
  return weigh(short) < weigh(text) ? short : text
}

/** Shortens the longest texts until the reply fits, never silently. Those under the key `whole` stay, fit or not. */
export function fitReply<Reply extends object>(reply: Reply, advice: string, whole?: string): Reply {
  let fitted = reply
  for (let tokens = REPLY_TOKENS; tokens > SHORTEST_TOKENS && weigh(fitted) > REPLY_TOKENS; tokens *= 0.8) {
    let shortened = false
    const json = JSON.stringify(reply, (key, value: unknown) => {
      const short = typeof value === 'string' && key !== whole ? shorten(value, tokens, advice) : value
      shortened ||= short !== value
      return short
    })
    if (shortened) fitted = { ...(JSON.parse(json) as Reply), shortened }
  }
  return fitted
}
