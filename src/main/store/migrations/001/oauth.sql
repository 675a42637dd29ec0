-- Registering gives a client no access: only the writer's consent does.
CREATE TABLE oauth_clients (
  id TEXT PRIMARY KEY,
  metadata_json TEXT NOT NULL
) STRICT;

-- kind is "access", "refresh", or "spent" for a refresh token that has been exchanged.
CREATE TABLE oauth_tokens (
  hash TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  app_id TEXT NOT NULL REFERENCES apps ON DELETE CASCADE,
  client_id TEXT NOT NULL REFERENCES oauth_clients ON DELETE CASCADE,
  audience TEXT NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX oauth_tokens_by_app ON oauth_tokens (app_id);
