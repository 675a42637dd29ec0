import { MAX_PROMPT_LENGTH } from '@core/generation/kinds'
import type { Channel } from '@core/access/spending'
import type { Locale } from '@core/i18n/locale'
import { generationKindNames } from '@core/i18n/messages/generation-names'
import { spendingMessages as m } from '@core/i18n/messages/spending'
import { translate } from '@core/i18n/translate'
import type { Order } from '../../generation/order'
import { destinationName } from '../../generation/providers'
import type { QuoteRow } from '../../store/generations'
import type { WriterQuestion } from '../ask-writer'

const LONGEST_NAME = 120
/** A native dialog does not scroll, and its buttons must stay on a small screen. An app's form shows any prompt whole. */
const LONGEST_TEXT: Record<Channel, number> = { dialog: 1_000, app: 2 * MAX_PROMPT_LENGTH }

/**
 * An app writes some of these words. On one line and in order, they cannot pass for a part of the question. A wide
 * character counts as two.
 */
function inLine(text: string, room: number): { shown: string; more: number } {
  const letters = [...text.replaceAll(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim()]
  const end = letters.findIndex((letter) => (room -= letter < '\u2e80' ? 1 : 2) < 0)
  return end < 0
    ? { shown: letters.join(''), more: 0 }
    : { shown: `${letters.slice(0, end).join('')}…`, more: letters.length - end }
}

interface Asking {
  channel: Channel
  app: string | undefined
  project: string
  balance: number
}

/** Who wants what, what it costs and leaves, and what is sent to whom. */
export function spendingQuestion(
  locale: Locale,
  quote: QuoteRow,
  order: Order,
  { channel, app, project, balance }: Asking,
): WriterQuestion {
  const { request, destination, speeches } = order
  const { credits } = quote
  const { shown, more } = inLine(
    speeches?.map(({ text }) => text).join(' / ') ?? request.prompt!,
    LONGEST_TEXT[channel],
  )
  const values = {
    credits,
    dollars: (credits / 100).toLocaleString(locale, { style: 'currency', currency: 'USD' }),
    after: balance - credits,
    app: inLine(app ?? '', LONGEST_NAME).shown,
    kind: translate(locale, generationKindNames[request.kind]),
    subject: inLine(order.subject, LONGEST_NAME).shown,
    project: inLine(project, LONGEST_NAME).shown,
    provider: destinationName(destination),
    model: request.model,
    seconds: request.options?.duration ?? 0,
    lines: speeches?.length ?? 0,
    text: shown,
    more,
  }
  const sent =
    destination.provider === 'system'
      ? m.staysHere
      : speeches
        ? m.sendsLines
        : request.options?.from_image
          ? m.sendsWithPicture
          : m.sends
  const words = (...messages: (typeof m.item)[]) =>
    messages.map((message) => translate(locale, message, values)).join('\n')
  return {
    subject: quote.id,
    message: words(app === undefined ? m.writerQuestion : m.appQuestion),
    detail: `${words(m.item, m.cost, m.balanceAfter)}\n\n${more > 0 && sent !== m.staysHere ? words(sent, m.andMore) : words(sent)}`,
    accept: words(m.accept),
  }
}
