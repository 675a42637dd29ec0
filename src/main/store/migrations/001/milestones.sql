-- What happens only once in a library's life, such as its first window.
CREATE TABLE milestones (name TEXT PRIMARY KEY) STRICT;
