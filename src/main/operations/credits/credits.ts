import { capOf } from '@core/access/spending'
import { GENERATION_KINDS } from '@core/generation/kinds'
import type { creditContracts } from '@core/protocol/credits'
import { inCents, optionsOf } from '../../generation/models'
import { destinationName, destinationOf } from '../../generation/providers'
import { readAccount } from '../../store/account'
import { allApps } from '../../store/apps'
import { generationsToSettle } from '../../store/generations'
import { appendEntry, balanceOf, chargesSince, latestEntries, spentLately } from '../../store/ledger'
import type { Handlers } from '../call'
import { isoTime, type Services } from '../services'

const DAYS_SHOWN = 30

const total = (charges: readonly { credits: number }[] = []) => charges.reduce((sum, { credits }) => sum + credits, 0)

export function creditHandlers({ db, events, providers, now }: Services): Handlers<typeof creditContracts> {
  return {
    get_credits(_input, { app }) {
      const settings = providers.settings()
      const kinds = GENERATION_KINDS.map((kind) => ({
        kind,
        models: providers.offered(settings, kind).map((model) => {
          const { dollars, dollarsWithSound } = providers.priceOf(settings, model)
          return {
            model: model.id,
            name: model.name ?? model.id,
            provider: destinationName(destinationOf(settings, model.provider)),
            price: inCents(dollars),
            price_with_sound: dollarsWithSound && inCents(dollarsWithSound),
            unit: model.unit,
            options: optionsOf(model, kind),
          }
        }),
      }))
      return {
        balance: balanceOf(db),
        plan: readAccount(db)?.plan.name ?? 'local',
        spending_rule: app?.spendingRule ?? 'ask',
        daily_cap: app ? capOf(app) : null,
        spent_last_24h: spentLately(db, app?.id ?? null, now()).spent,
        kinds,
      }
    },

    get_credit_history({ limit }) {
      const today = new Date(now())
      const starts = Array.from({ length: DAYS_SHOWN }, (_, day) =>
        new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1 - DAYS_SHOWN + day).getTime(),
      )
      const charges = chargesSince(db, starts[0]!)
      const byDay = Map.groupBy(charges, ({ at }) => starts.findLast((start) => start <= at))
      const connected = new Map(allApps(db).map(({ id, name }) => [id, name]))
      const entries = latestEntries(db, limit + 1)
      return {
        balance: balanceOf(db),
        days: starts.map((start) => ({ start: isoTime(start), credits: total(byDay.get(start)) })),
        apps: [...Map.groupBy(charges, ({ app_id }) => app_id ?? undefined)]
          .map(([app_id, own]) => ({
            app_id,
            name: app_id && (connected.get(app_id) ?? own.at(-1)!.app_name!),
            credits: total(own),
          }))
          .toSorted((a, b) => b.credits - a.credits),
        spent_last_24h: Object.fromEntries([...connected.keys()].map((id) => [id, spentLately(db, id, now()).spent])),
        entries: entries
          .slice(0, limit)
          .map(({ seq, at, type, credits, balance, kind, subject, app_name, maybe_billed }) => ({
            seq,
            at: isoTime(at),
            type,
            credits,
            balance,
            kind: kind ?? undefined,
            subject: subject ?? undefined,
            app: app_name ?? undefined,
            maybe_billed: maybe_billed === 1,
          })),
        more: entries.length > limit,
        to_settle: generationsToSettle(db).map(({ id, kind, subject, credits, created_at }) => ({
          generation_id: id,
          kind,
          subject,
          credits,
          created_at: isoTime(created_at),
        })),
      }
    },

    set_allowance({ balance }) {
      appendEntry(db, { at: now(), type: 'allowance', credits: balance - balanceOf(db) })
      events.changed('credits')
      return {}
    },
  }
}
