-- title, description, type and series repeat the project's document, so that listing loads none.
CREATE TABLE projects (
  id TEXT PRIMARY KEY,
  title TEXT NOT NULL DEFAULT '',
  description TEXT NOT NULL DEFAULT '',
  type TEXT NOT NULL DEFAULT 'screenplay',
  series INTEGER NOT NULL DEFAULT 0,
  hidden_from_apps INTEGER NOT NULL DEFAULT 0,
  role TEXT NOT NULL,
  updated_at INTEGER NOT NULL,
  trashed_at INTEGER,
  -- While an import is still writing it. Nothing lists or finds it then.
  arriving INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Each document's log of Yjs updates. sent: a collaboration server has confirmed it, or it came from one.
CREATE TABLE updates (
  seq INTEGER PRIMARY KEY AUTOINCREMENT,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  document_id TEXT NOT NULL,
  data BLOB NOT NULL,
  sent INTEGER NOT NULL
) STRICT;
CREATE INDEX updates_by_document ON updates (project_id, document_id, seq);
CREATE INDEX updates_unsent ON updates (project_id, document_id) WHERE sent = 0;

-- A version points at a place in the log (seq) until its content, deflated JSON, is written out.
CREATE TABLE versions (
  id TEXT PRIMARY KEY,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  document_id TEXT NOT NULL,
  name TEXT NOT NULL,
  author TEXT NOT NULL,
  reason TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  seq INTEGER,
  content BLOB
) STRICT;
CREATE INDEX versions_by_document ON versions (project_id, document_id, created_at);
CREATE INDEX versions_unwritten ON versions (seq) WHERE seq IS NOT NULL;
