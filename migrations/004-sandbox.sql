CREATE TABLE rosters (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  rules TEXT NOT NULL,
  colour TEXT NOT NULL,
  emblem TEXT NOT NULL
) STRICT;

-- `details` is the rest of an entry, in its rule set's own terms, with the profile spelled out.
CREATE TABLE roster_units (
  roster_id INTEGER NOT NULL REFERENCES rosters ON DELETE CASCADE,
  id TEXT NOT NULL,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  details TEXT NOT NULL,
  PRIMARY KEY (roster_id, id)
) STRICT;

CREATE TABLE roster_heroes (
  roster_id INTEGER NOT NULL,
  id TEXT NOT NULL,
  unit_id TEXT NOT NULL,
  name TEXT NOT NULL,
  details TEXT NOT NULL,
  PRIMARY KEY (roster_id, id),
  UNIQUE (roster_id, unit_id),
  FOREIGN KEY (roster_id, unit_id) REFERENCES roster_units ON DELETE CASCADE
) STRICT;

-- A scenario has its own copies of its armies, so changing or deleting a roster does not touch it.
CREATE TABLE scenarios (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  rules TEXT NOT NULL,
  description TEXT NOT NULL,
  options TEXT NOT NULL,
  setup TEXT NOT NULL
) STRICT;
