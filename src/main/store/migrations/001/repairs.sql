-- A repair of this file that the writer has yet to hear of. file is the damaged one, kept in the folder damaged/.
CREATE TABLE repairs (
  file TEXT PRIMARY KEY,
  report_json TEXT NOT NULL
) STRICT;
