-- Null for a season of games, whose rules are in `games`.
ALTER TABLE seasons ADD COLUMN rules TEXT;
UPDATE seasons SET rules = 'chariots' WHERE id NOT IN (SELECT season_id FROM games);

-- Each is null where the season is run as usual.
ALTER TABLE seasons ADD COLUMN best INTEGER CHECK (best >= 1);
ALTER TABLE seasons ADD COLUMN low_point INTEGER;
ALTER TABLE seasons ADD COLUMN grid TEXT;
ALTER TABLE seasons ADD COLUMN heat_size INTEGER;

ALTER TABLE races ADD COLUMN bonus_on_offer REAL;
ALTER TABLE results ADD COLUMN bonus REAL;

CREATE TABLE heats (
  season_id INTEGER NOT NULL,
  race_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  round INTEGER NOT NULL,
  through INTEGER NOT NULL,
  source TEXT,
  match_id INTEGER REFERENCES matches ON DELETE SET NULL,
  PRIMARY KEY (season_id, race_id, position),
  FOREIGN KEY (season_id, race_id) REFERENCES races ON DELETE CASCADE
) STRICT;
CREATE INDEX heats_by_match ON heats (match_id);

CREATE TABLE heat_entries (
  season_id INTEGER NOT NULL,
  race_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  heat INTEGER NOT NULL,
  team_id TEXT NOT NULL,
  place INTEGER CHECK (place >= 1),
  remark TEXT,
  PRIMARY KEY (season_id, race_id, position),
  FOREIGN KEY (season_id, race_id, heat) REFERENCES heats ON DELETE CASCADE,
  FOREIGN KEY (season_id, team_id) REFERENCES teams DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
