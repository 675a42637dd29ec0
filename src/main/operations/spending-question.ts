import type { Locale } from '@core/i18n/locale'
import { generationKindNames } from '@core/i18n/messages/generation-names'
import { spendingMessages as m } from '@core/i18n/messages/spending'
import { translate } from '@core/i18n/translate'
import { MAX_PROMPT_LENGTH } from '@core/protocol/generations'
import type { Order } from '../generation/order'
import { destinationName } from '../generation/providers'
import type { QuoteRow } from '../store/generations'
import type { WriterQuestion } from './ask-writer'

const LONGEST_NAME = 120
const LONGEST_EXCERPT = 600

/** An app writes some of these words. On one line and in order, they cannot pass for a part of the question. */
function inLine(text: string, longest: number): string {
  const letters = [...text.replaceAll(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim()]
  return letters.length > longest ? `${letters.slice(0, longest).join('')}…` : letters.join('')
}

interface Asking {
  app: string | undefined
  project: string
  balance: number
}

/** Who wants what, what it costs and leaves, and what is sent to whom. */
export function spendingQuestion(
  locale: Locale,
  quote: QuoteRow,
  order: Order,
  { app, project, balance }: Asking,
): WriterQuestion {
  const { request, destination, speeches } = order
  const { credits } = quote
  const script = speeches?.map(({ text }) => text).join(' / ')
  const values = {
    credits,
    dollars: (credits / 100).toLocaleString(locale, { style: 'currency', currency: 'USD' }),
    after: balance - credits,
    app: inLine(app ?? '', LONGEST_NAME),
    kind: translate(locale, generationKindNames[request.kind]),
    subject: inLine(order.subject, LONGEST_NAME),
    project: inLine(project, LONGEST_NAME),
    provider: destinationName(destination),
    model: request.model,
    seconds: request.options?.duration ?? 0,
    lines: speeches?.length ?? 0,
    text: script === undefined ? inLine(request.prompt!, MAX_PROMPT_LENGTH) : inLine(script, LONGEST_EXCERPT),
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
    detail: `${words(m.item, m.cost, m.balanceAfter)}\n\n${words(sent)}`,
    accept: words(m.accept),
  }
}
