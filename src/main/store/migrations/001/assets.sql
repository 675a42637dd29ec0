-- Pictures, sound and video. The bytes are in the file assets/HASH, named by their SHA-256.
CREATE TABLE assets (
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  hash TEXT NOT NULL,
  media_type TEXT NOT NULL,
  PRIMARY KEY (project_id, hash)
) STRICT;
CREATE INDEX assets_by_hash ON assets (hash);
