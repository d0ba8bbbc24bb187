-- An army list from another program, for a game whose rules Sandtable does not have.
CREATE TABLE imported_rosters (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  game_system TEXT NOT NULL,
  points REAL NOT NULL,
  stated_points REAL
) STRICT;

CREATE TABLE imported_units (
  roster_id INTEGER NOT NULL REFERENCES imported_rosters ON DELETE CASCADE,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  models INTEGER NOT NULL,
  -- Set until the user has said how many models there are, where the file did not.
  likely_models INTEGER,
  points REAL NOT NULL,
  profiles TEXT NOT NULL,
  keywords TEXT NOT NULL,
  PRIMARY KEY (roster_id, position)
) STRICT, WITHOUT ROWID;
