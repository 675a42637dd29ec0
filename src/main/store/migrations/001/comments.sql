-- seq is an event's place in the server's feed, and NULL until the server has it.
-- author_id is NULL for this computer's writer, until the server stamps the event.
CREATE TABLE comment_events (
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  id TEXT NOT NULL,
  seq INTEGER,
  author_id TEXT,
  author_name TEXT NOT NULL,
  created_at TEXT NOT NULL,
  action_json TEXT NOT NULL,
  UNIQUE (id, project_id)
) STRICT;
CREATE INDEX comment_events_by_project ON comment_events (project_id, seq);
