import { spendingRule, type Consent, type SpendingRefusal } from '@core/access/spending'
import { phrase } from '@core/i18n/message'
import { spendingMessages } from '@core/i18n/messages/spending'
import { notFound, Refusal } from '@core/protocol/refusal'
import { creditsFor } from '../../generation/models'
import type { Order } from '../../generation/order'
import { destinationOf } from '../../generation/providers'
import { findApp } from '../../store/apps'
import { findQuote, insertGeneration, startedBy, type QuoteRow } from '../../store/generations'
import { appendEntry, balanceOf, spentLately } from '../../store/ledger'
import { channelsOpen, PATIENCE_MS } from '../ask-writer'
import type { Call } from '../call'
import { hasLapsed } from '../expiry'
import { noProvider } from './generation-order'
import { OpenQuestions } from './open-questions'
import type { Services } from '../services'
import { spendingQuestion } from './spending-question'

export const QUOTE_MS = 5 * 60_000

const RULE_REFUSALS: Record<SpendingRefusal, string> = {
  spendingOff: 'Spending is off for this app. The writer can change its rule under Credits in Scenaloom.',
  insufficientCredits:
    'The balance is too low. Choose something cheaper, or ask the writer to raise the allowance under Credits in Scenaloom.',
  dailyCapReached:
    'This would take the app past its cap for the last 24 hours. Wait, or ask the writer to raise the cap under Credits in Scenaloom.',
  cannotConfirmSpend:
    "This app can't confirm spending, and Scenaloom has no window to ask in. Ask the writer to open Scenaloom, then call again.",
  confirmationRequired:
    'This needs the writer’s yes. Tell them the price, and once they agree call again with confirm: true.',
}

const declined = () =>
  new Refusal(
    'mcp.spendDeclined',
    'The writer did not agree, and nothing was spent. Do not try again unless they ask.',
    phrase(spendingMessages.declined),
  )

/** The only way by which credits leave the balance. */
export function generationStarter(services: Services) {
  const { db, providers, jobs, events, host, lifetime, now, newId } = services
  const questions = new OpenQuestions(services)

  function checkQuote({ id, expires_at }: QuoteRow): void {
    const generationId = startedBy(db, id)
    if (generationId)
      throw new Refusal(
        'mcp.quoteUsed',
        `This quote has started generation ${generationId}. Follow that one, or get a new quote.`,
      )
    if (hasLapsed(expires_at - QUOTE_MS, QUOTE_MS, now()))
      throw new Refusal(
        'mcp.quoteExpired',
        'This quote has expired, and nothing was spent. Call quote_generation again.',
      )
  }

  function modelFor({ request }: Order) {
    const settings = providers.settings()
    const model = providers.offered(settings, request.kind).find(({ id }) => id === request.model)
    if (!model) throw noProvider(request.kind)
    return { settings, model }
  }

  function checkPrice(quote: QuoteRow, order: Order): void {
    const { settings, model } = modelFor(order)
    const credits = creditsFor(providers.priceOf(settings, model), order.units, order.request.options?.sound)
    if (credits === quote.credits && destinationOf(settings, model.provider).address === order.destination.address)
      return
    const advice = 'Nothing was spent. Call quote_generation again, and tell the writer the new price.'
    throw new Refusal(
      'mcp.priceChanged',
      `The price or the provider has changed since the quote: it is now ${credits} credits. ${advice}`,
    )
  }

  /** By the grant, the balance and the cap as they are at this moment. */
  function consentNeeded(quote: QuoteRow, call: Call, confirm: boolean, given?: Consent): Consent {
    call.project(quote.project_id)
    checkQuote(quote)
    const app = call.app && findApp(db, call.app.id)
    const open = channelsOpen(services, call.caller)
    const verdict = spendingRule(app, {
      credits: quote.credits,
      balance: balanceOf(db),
      ...spentLately(db, app?.id ?? null, now()),
      // The window may have closed since its dialog was answered.
      open: { ...open, dialog: open.dialog || given === 'dialog' },
      confirm,
    })
    if ('refused' in verdict) throw new Refusal(`mcp.${verdict.refused}`, RULE_REFUSALS[verdict.refused])
    return verdict.needs
  }

  function charge(
    { id: quote_id, project_id, credits, order_json }: QuoteRow,
    { request, subject }: Order,
    { app }: Call,
    consent: Consent,
  ) {
    const [id, at, app_name, { kind }] = [newId(), now(), app?.name ?? null, request]
    insertGeneration(db, {
      id,
      quote_id,
      project_id,
      app_name,
      kind,
      subject,
      credits,
      created_at: at,
      request_json: JSON.stringify(request),
      order_json,
    })
    appendEntry(db, {
      at,
      type: 'charge',
      credits: -credits,
      generation_id: id,
      kind,
      app_id: app?.id,
      app_name,
      consent,
    })
    return { generation_id: id, status: 'Pending' as const, credits, balance: balanceOf(db) }
  }

  async function start(quote: QuoteRow, call: Call, confirm: boolean, patience: Promise<void>) {
    const { caller, app } = call
    const order = JSON.parse(quote.order_json) as Order
    const { title: project } = call.project(quote.project_id)
    consentNeeded(quote, call, confirm)
    const { settings, model } = modelFor(order)
    await providers.checkPrice(settings, model, 0)

    // Anything can change while the writer thinks, so all is checked again after each answer, with no wait before the charge.
    for (let given: Consent | undefined; ;) {
      if (lifetime.signal.aborted || (caller.kind !== 'window' && caller.signal?.aborted)) throw declined()
      const needed = consentNeeded(quote, call, confirm, given)
      checkPrice(quote, order)
      if (needed === 'flag' || given === needed || given === 'dialog')
        return call.commit(() => charge(quote, order, call, given ?? needed))

      const word = () => {
        // Nobody is asked about what an earlier answer has since ruled out.
        consentNeeded(quote, call, confirm, needed)
        return spendingQuestion(host.locale(), quote, order, {
          channel: needed,
          app: app?.name,
          project,
          balance: balanceOf(db),
        })
      }
      const asking = {
        key: `${quote.id} ${needed}`,
        caller,
        channel: needed,
        word,
        lastsMs: quote.expires_at - now() + 1000,
      }
      const answer = await questions.answer(asking, patience)
      if (answer === undefined) {
        const where = needed === 'dialog' ? ' in Scenaloom’s window' : ''
        throw new Refusal(
          'mcp.awaitingConfirmation',
          `The writer has yet to answer${where}, and nothing is spent. Call again with the same request_id.`,
        )
      }
      if (!answer) {
        if (!lifetime.signal.aborted) consentNeeded(quote, call, confirm, needed)
        throw declined()
      }
      given = needed
    }
  }

  return async ({ quote_id, confirm = false }: { quote_id: string; confirm?: boolean }, call: Call) => {
    const quote = findQuote(db, call.app?.id ?? 'writer', quote_id)
    if (!quote) throw notFound('quote', 'Call quote_generation for one.')
    const patience = Promise.withResolvers<void>()
    const timer = call.app && setTimeout(patience.resolve, PATIENCE_MS)
    try {
      const started = await start(quote, call, confirm, patience.promise)
      events.changed('credits')
      events.changed('generations', quote.project_id)
      jobs.run(started.generation_id)
      return started
    } finally {
      clearTimeout(timer)
    }
  }
}
