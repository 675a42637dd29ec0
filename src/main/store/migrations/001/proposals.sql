-- What an app proposed. Once applied it is a batch, and keeps what undoes it. It outlives the app's connection.
CREATE TABLE proposals (
  id TEXT PRIMARY KEY,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  part_id TEXT,
  kind TEXT NOT NULL,
  app_id TEXT NOT NULL,
  app_name TEXT NOT NULL,
  summary TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('pending', 'dismissed', 'applied', 'undone')),
  waiting INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  changed_at INTEGER NOT NULL,
  applied_json TEXT,
  undone_json TEXT,
  previews_json TEXT NOT NULL,
  -- The plan until it is applied, then the undo record until that is used.
  work_json TEXT NOT NULL
) STRICT;
CREATE INDEX proposals_by_project ON proposals (project_id, created_at);
