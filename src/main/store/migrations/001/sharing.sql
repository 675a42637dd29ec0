-- One row at most. The token is with the system's keyring, never here.
CREATE TABLE account (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  account_json TEXT NOT NULL
) STRICT;

-- state: 'waiting' to be put on the server, 'shared', or 'ended' (the writer left or was removed; this is a local copy).
-- server_hidden is the owner's switch as the server last had it. feed_seq is how far its feed has been read.
CREATE TABLE shared_projects (
  project_id TEXT PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  server TEXT NOT NULL,
  user_id TEXT NOT NULL,
  state TEXT NOT NULL,
  server_hidden INTEGER NOT NULL DEFAULT 0,
  feed_seq INTEGER NOT NULL DEFAULT 0,
  members_json TEXT NOT NULL DEFAULT '[]',
  notice TEXT
) STRICT;

-- How far each document's log on the server has been read.
CREATE TABLE shared_documents (
  project_id TEXT NOT NULL REFERENCES shared_projects ON DELETE CASCADE,
  document_id TEXT NOT NULL,
  server_seq INTEGER NOT NULL,
  PRIMARY KEY (project_id, document_id)
) STRICT, WITHOUT ROWID;

-- The records that need no sending: the server has them, or has refused them for good.
CREATE TABLE settled_records (
  project_id TEXT NOT NULL REFERENCES shared_projects ON DELETE CASCADE,
  id TEXT NOT NULL,
  PRIMARY KEY (project_id, id)
) STRICT, WITHOUT ROWID;

-- Comment events whose mentions the server is to mail, once it has them.
CREATE TABLE mentions_to_mail (
  project_id TEXT NOT NULL REFERENCES shared_projects ON DELETE CASCADE,
  event_id TEXT NOT NULL,
  PRIMARY KEY (project_id, event_id)
) STRICT, WITHOUT ROWID;
