-- The Yjs clients that have written on this device. Their lost words are this writer's to recover.
CREATE TABLE own_clients (
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  client INTEGER NOT NULL,
  PRIMARY KEY (project_id, client)
) STRICT, WITHOUT ROWID;

-- A row stays once it is settled, since main and a window may both report one loss.
CREATE TABLE recovered_text (
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  id TEXT NOT NULL,
  document_id TEXT NOT NULL,
  lost TEXT NOT NULL,
  settled INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (project_id, id)
) STRICT;
