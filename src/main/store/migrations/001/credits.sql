-- Every change to the balance. It refers to no other table, so it outlives apps and projects, and holds no word of a script.
CREATE TABLE ledger (
  seq INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  type TEXT NOT NULL CHECK (type IN ('allowance', 'charge', 'refund')),
  credits INTEGER NOT NULL CHECK (CASE type WHEN 'charge' THEN credits < 0 WHEN 'refund' THEN credits > 0 ELSE credits != 0 END),
  balance INTEGER NOT NULL CHECK (balance >= 0),
  generation_id TEXT CHECK ((generation_id IS NULL) = (type = 'allowance')),
  kind TEXT,
  app_id TEXT,
  app_name TEXT,
  -- On a charge: how it was agreed to.
  consent TEXT,
  -- On a refund: the provider may have billed it, so it still counts toward the app's cap.
  maybe_billed INTEGER NOT NULL DEFAULT 0,
  UNIQUE (generation_id, type)
) STRICT;
CREATE INDEX ledger_by_app ON ledger (app_id, at);
CREATE INDEX ledger_by_time ON ledger (at);

CREATE TRIGGER ledger_is_not_changed BEFORE UPDATE ON ledger BEGIN
  SELECT RAISE(ABORT, 'The ledger only appends');
END;
CREATE TRIGGER ledger_is_not_cut BEFORE DELETE ON ledger BEGIN
  SELECT RAISE(ABORT, 'The ledger only appends');
END;
CREATE TRIGGER ledger_adds_up BEFORE INSERT ON ledger BEGIN
  -- INSERT OR REPLACE would remove a row without the trigger above.
  SELECT RAISE(ABORT, 'The ledger only appends')
  WHERE NEW.seq != COALESCE((SELECT MAX(seq) FROM ledger), 0) + 1
    OR EXISTS (SELECT 1 FROM ledger WHERE generation_id = NEW.generation_id AND type = NEW.type);
  SELECT RAISE(ABORT, 'The ledger must add up')
  WHERE NEW.balance != COALESCE((SELECT balance FROM ledger WHERE seq = NEW.seq - 1), 0) + NEW.credits;
  SELECT RAISE(ABORT, 'A refund must match its charge')
  WHERE NEW.type = 'refund'
    AND NOT EXISTS (SELECT 1 FROM ledger WHERE generation_id = NEW.generation_id AND credits = -NEW.credits);
END;

-- caller is an app's id, or "writer".
CREATE TABLE quotes (
  id TEXT PRIMARY KEY,
  caller TEXT NOT NULL,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  credits INTEGER NOT NULL,
  expires_at INTEGER NOT NULL,
  order_json TEXT NOT NULL
) STRICT;
CREATE INDEX quotes_by_caller ON quotes (caller);

CREATE TABLE generations (
  id TEXT PRIMARY KEY,
  quote_id TEXT NOT NULL UNIQUE,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  app_name TEXT,
  kind TEXT NOT NULL,
  subject TEXT NOT NULL,
  credits INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  status TEXT NOT NULL DEFAULT 'Pending',
  progress INTEGER NOT NULL DEFAULT 0,
  -- Which of the order's requests is next or under way, and how far it is: ready, submitting or submitted.
  step INTEGER NOT NULL DEFAULT 0,
  phase TEXT NOT NULL DEFAULT 'ready',
  ticket_json TEXT,
  -- wanted, then asked or refused.
  cancel TEXT,
  outcome_unknown INTEGER NOT NULL DEFAULT 0,
  problem_json TEXT,
  asset_hash TEXT,
  media_type TEXT,
  dismissed INTEGER NOT NULL DEFAULT 0,
  request_json TEXT NOT NULL,
  lines_json TEXT,
  -- Dropped when the job ends.
  order_json TEXT
) STRICT;
CREATE INDEX generations_by_project ON generations (project_id);
CREATE INDEX generations_under_way ON generations (id) WHERE order_json IS NOT NULL;
CREATE INDEX generations_to_settle ON generations (id) WHERE outcome_unknown;
