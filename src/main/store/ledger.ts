import { SPENDING_DAY_MS, type Consent } from '@core/access/spending'
import type { GenerationKind } from '@core/generation/kinds'
import type { Database } from './database'

export interface LedgerEntry {
  seq: number
  at: number
  type: 'allowance' | 'charge' | 'refund'
  /** Signed. */
  credits: number
  balance: number
  generation_id: string | null
  kind: GenerationKind | null
  /** Null for the writer. */
  app_id: string | null
  app_name: string | null
  consent: Consent | null
  maybe_billed: 0 | 1
}

type NewEntry = Pick<LedgerEntry, 'at' | 'type' | 'credits'> & Partial<LedgerEntry>

function lastEntry(db: Database): Pick<LedgerEntry, 'seq' | 'balance'> {
  return db.get('SELECT seq, balance FROM ledger ORDER BY seq DESC LIMIT 1') ?? { seq: 0, balance: 0 }
}

export function balanceOf(db: Database): number {
  return lastEntry(db).balance
}

/** What is free leaves no entry. */
export function appendEntry(db: Database, entry: NewEntry): void {
  if (entry.credits === 0) return
  const last = lastEntry(db)
  db.run(
    'INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    last.seq + 1,
    entry.at,
    entry.type,
    entry.credits,
    last.balance + entry.credits,
    entry.generation_id ?? null,
    entry.kind ?? null,
    entry.app_id ?? null,
    entry.app_name ?? null,
    entry.consent ?? null,
    entry.maybe_billed ?? 0,
  )
}

export function refundCharge(db: Database, generationId: string, at: number, maybeBilled: boolean): void {
  const charge = db.get<LedgerEntry>("SELECT * FROM ledger WHERE generation_id = ? AND type = 'charge'", generationId)
  if (!charge) return
  const maybe_billed = maybeBilled ? 1 : 0
  appendEntry(db, { ...charge, at, type: 'refund', credits: -charge.credits, consent: null, maybe_billed })
}

/** An app's charges of the last 24 hours, or with null the writer's own, but for refunds that cost nobody anything. */
export function spentLately(db: Database, appId: string | null, now: number) {
  const sql = `
    SELECT TOTAL(-credits) AS spent, TOTAL(-credits) FILTER (WHERE consent = 'app') AS spentOnOwnAnswers
    FROM ledger AS charge
    WHERE app_id IS ? AND at > ? AND type = 'charge' AND NOT EXISTS (
      SELECT 1 FROM ledger WHERE generation_id = charge.generation_id AND type = 'refund' AND NOT maybe_billed
    )`
  return db.get<{ spent: number; spentOnOwnAnswers: number }>(sql, appId, now - SPENDING_DAY_MS)!
}

/** The charges that stand, oldest first. */
export function chargesSince(db: Database, since: number) {
  const sql = `
    SELECT at, -credits AS credits, app_id, app_name FROM ledger AS charge
    WHERE at >= ? AND type = 'charge'
      AND NOT EXISTS (SELECT 1 FROM ledger WHERE generation_id = charge.generation_id AND type = 'refund')
    ORDER BY at`
  return db.all<Pick<LedgerEntry, 'at' | 'credits' | 'app_id' | 'app_name'>>(sql, since)
}

/** Newest first, with what was made while its project is still there. */
export function latestEntries(db: Database, limit: number): (LedgerEntry & { subject: string | null })[] {
  const sql =
    'SELECT ledger.*, subject FROM ledger LEFT JOIN generations ON id = generation_id ORDER BY seq DESC LIMIT ?'
  return db.all(sql, limit)
}
