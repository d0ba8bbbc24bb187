CREATE TABLE storylines (
  season_id INTEGER PRIMARY KEY REFERENCES seasons ON DELETE CASCADE,
  events TEXT NOT NULL,
  champions TEXT NOT NULL,
  winter TEXT NOT NULL
) STRICT;

-- Each is null in a season that has no storyline.
ALTER TABLE members ADD COLUMN age INTEGER;
ALTER TABLE members ADD COLUMN style TEXT;
ALTER TABLE members ADD COLUMN grudge TEXT;
ALTER TABLE results ADD COLUMN wrecked_by TEXT;
ALTER TABLE heat_entries ADD COLUMN wrecked_by TEXT;

CREATE TABLE incidents (
  season_id INTEGER NOT NULL,
  race_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  team_id TEXT NOT NULL,
  rival TEXT NOT NULL,
  card TEXT NOT NULL,
  choice INTEGER,
  roll INTEGER,
  PRIMARY KEY (season_id, race_id, position),
  FOREIGN KEY (season_id, race_id) REFERENCES races ON DELETE CASCADE,
  FOREIGN KEY (season_id, team_id) REFERENCES teams DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE wagers (
  season_id INTEGER NOT NULL,
  race_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  team_id TEXT NOT NULL,
  stake REAL NOT NULL,
  odds REAL NOT NULL,
  PRIMARY KEY (season_id, race_id, position),
  FOREIGN KEY (season_id, race_id) REFERENCES races ON DELETE CASCADE,
  FOREIGN KEY (season_id, team_id) REFERENCES teams DEFERRABLE INITIALLY DEFERRED
) STRICT;
