-- The words written on this device each day, less those cut.
CREATE TABLE writing_days (
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  day TEXT NOT NULL,
  words INTEGER NOT NULL,
  PRIMARY KEY (project_id, day)
) STRICT, WITHOUT ROWID;
