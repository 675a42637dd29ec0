CREATE TABLE apps (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  token_hash TEXT NOT NULL UNIQUE,
  grant_json TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE app_calls (
  seq INTEGER PRIMARY KEY,
  app_id TEXT NOT NULL REFERENCES apps ON DELETE CASCADE,
  at INTEGER NOT NULL,
  name TEXT NOT NULL,
  project_id TEXT,
  outcome TEXT NOT NULL
) STRICT;
CREATE INDEX app_calls_by_app ON app_calls (app_id, seq);

-- The first successful result of each request_id. caller is an app's id, or "writer".
CREATE TABLE requests (
  caller TEXT NOT NULL,
  request_id TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  result_json TEXT NOT NULL,
  PRIMARY KEY (caller, request_id)
) STRICT, WITHOUT ROWID;
