import type { GenerationKind, GenerationStatus } from '@core/generation/kinds'
import type { Database } from './database'

export interface QuoteRow {
  id: string
  caller: string
  project_id: string
  credits: number
  expires_at: number
  order_json: string
}

/** What a job changes as it goes. */
export interface JobState {
  status: GenerationStatus
  progress: number
  step: number
  phase: 'ready' | 'submitting' | 'submitted'
  ticket_json: string | null
  cancel: 'wanted' | 'asked' | 'refused' | null
  outcome_unknown: 0 | 1
  problem_json: string | null
  asset_hash: string | null
  media_type: string | null
  dismissed: 0 | 1
  lines_json: string | null
  order_json: string | null
}

interface NewGeneration {
  id: string
  quote_id: string
  project_id: string
  app_name: string | null
  kind: GenerationKind
  subject: string
  credits: number
  created_at: number
  request_json: string
  order_json: string | null
}

export type GenerationRow = NewGeneration & JobState & { refunded: number }

/** More than an app can start while one quote lasts. */
const QUOTES_KEPT = 500
const SELECT = `
  SELECT *, COALESCE((SELECT credits FROM ledger WHERE generation_id = id AND type = 'refund'), 0) AS refunded
  FROM generations`

function insert(db: Database, table: 'quotes' | 'generations', row: QuoteRow | NewGeneration): void {
  const columns = Object.keys(row)
  db.run(`INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`, ...Object.values(row))
}

export function insertQuote(db: Database, quote: QuoteRow): void {
  const oldest = 'SELECT rowid FROM quotes WHERE caller = ?1 ORDER BY rowid DESC LIMIT 1 OFFSET ?2'
  db.transaction(() => {
    insert(db, 'quotes', quote)
    db.run(`DELETE FROM quotes WHERE caller = ?1 AND rowid <= (${oldest})`, quote.caller, QUOTES_KEPT)
  })
}

export function findQuote(db: Database, caller: string, id: string): QuoteRow | undefined {
  return db.get('SELECT * FROM quotes WHERE id = ? AND caller = ?', id, caller)
}

/** The id of the generation that used up this quote. */
export function startedBy(db: Database, quoteId: string): string | undefined {
  return db.get<{ id: string }>('SELECT id FROM generations WHERE quote_id = ?', quoteId)?.id
}

export function insertGeneration(db: Database, generation: NewGeneration): void {
  insert(db, 'generations', generation)
}

export function findGeneration(db: Database, id: string): GenerationRow | undefined {
  return db.get(`${SELECT} WHERE id = ?`, id)
}

export function updateGeneration(db: Database, id: string, changes: Partial<JobState>): void {
  const assignments = Object.keys(changes).map((column) => `${column} = ?`)
  db.run(`UPDATE generations SET ${assignments.join()} WHERE id = ?`, ...Object.values(changes), id)
}

/** Newest first. */
export function generationIds(db: Database, status: GenerationStatus | undefined) {
  const sql =
    'SELECT id, project_id FROM generations WHERE NOT dismissed AND status = COALESCE(?, status) ORDER BY rowid DESC'
  return db.all<Pick<GenerationRow, 'id' | 'project_id'>>(sql, status ?? null)
}

/** Newest first. */
export function generationsOf(db: Database, projectId: string, kind: GenerationKind | undefined): GenerationRow[] {
  const where = 'project_id = ? AND NOT dismissed AND kind = COALESCE(?, kind)'
  return db.all(`${SELECT} WHERE ${where} ORDER BY rowid DESC`, projectId, kind ?? null)
}

export function idsUnderWay(db: Database): string[] {
  return db.all<{ id: string }>('SELECT id FROM generations WHERE order_json IS NOT NULL').map(({ id }) => id)
}

export function generationsToSettle(db: Database): GenerationRow[] {
  return db.all(`${SELECT} WHERE outcome_unknown ORDER BY created_at`)
}
