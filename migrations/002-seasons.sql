CREATE TABLE seasons (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  stable INTEGER NOT NULL,
  official INTEGER NOT NULL,
  follows_id INTEGER REFERENCES seasons ON DELETE SET NULL
) STRICT;

-- One team through all its seasons. A new team of the same name takes up the career.
CREATE TABLE careers (
  id INTEGER PRIMARY KEY,
  name_key TEXT NOT NULL
) STRICT;
CREATE INDEX careers_by_name ON careers (name_key);

CREATE TABLE teams (
  season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
  id TEXT NOT NULL,
  position INTEGER NOT NULL,
  career_id INTEGER NOT NULL REFERENCES careers,
  name TEXT NOT NULL,
  colour TEXT NOT NULL,
  emblem TEXT NOT NULL,
  player TEXT NOT NULL,
  has_left INTEGER NOT NULL,
  PRIMARY KEY (season_id, id)
) STRICT;

CREATE TABLE races (
  season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
  id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  purse TEXT NOT NULL,
  options TEXT NOT NULL,
  source TEXT,
  match_id INTEGER REFERENCES matches ON DELETE SET NULL,
  PRIMARY KEY (season_id, id)
) STRICT;
CREATE INDEX races_by_match ON races (match_id);

-- The keys to teams and members are deferred, so that a change may write those tables anew.
CREATE TABLE absences (
  season_id INTEGER NOT NULL,
  race_id INTEGER NOT NULL,
  team_id TEXT NOT NULL,
  PRIMARY KEY (season_id, race_id, team_id),
  FOREIGN KEY (season_id, race_id) REFERENCES races ON DELETE CASCADE,
  FOREIGN KEY (season_id, team_id) REFERENCES teams DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE members (
  season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
  id TEXT NOT NULL,
  position INTEGER NOT NULL,
  team_id TEXT NOT NULL,
  role TEXT NOT NULL,
  name TEXT NOT NULL,
  rating INTEGER NOT NULL,
  experience INTEGER NOT NULL,
  out_for INTEGER NOT NULL,
  damaged INTEGER NOT NULL,
  seasons INTEGER NOT NULL,
  chosen INTEGER NOT NULL,
  PRIMARY KEY (season_id, id),
  FOREIGN KEY (season_id, team_id) REFERENCES teams DEFERRABLE INITIALLY DEFERRED
) STRICT;

-- Points and standings are never stored: they follow from these.
CREATE TABLE results (
  season_id INTEGER NOT NULL,
  race_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  team_id TEXT NOT NULL,
  place INTEGER CHECK (place >= 1),
  remark TEXT,
  driver_id TEXT,
  injury INTEGER NOT NULL,
  PRIMARY KEY (season_id, race_id, position),
  UNIQUE (season_id, team_id, race_id),
  FOREIGN KEY (season_id, race_id) REFERENCES races ON DELETE CASCADE,
  FOREIGN KEY (season_id, team_id) REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (season_id, driver_id) REFERENCES members DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE adjustments (
  season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
  id INTEGER NOT NULL,
  team_id TEXT NOT NULL,
  amount REAL NOT NULL,
  reason TEXT NOT NULL,
  round INTEGER NOT NULL,
  PRIMARY KEY (season_id, id),
  FOREIGN KEY (season_id, team_id) REFERENCES teams DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE dealings (
  season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
  position INTEGER NOT NULL,
  team_id TEXT NOT NULL,
  what TEXT NOT NULL,
  member_id TEXT,
  amount REAL NOT NULL,
  round INTEGER NOT NULL,
  PRIMARY KEY (season_id, position),
  FOREIGN KEY (season_id, team_id) REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (season_id, member_id) REFERENCES members DEFERRABLE INITIALLY DEFERRED
) STRICT;

-- The user's own fighters. A bout or a season takes a copy, so an edit here reaches back to neither.
CREATE TABLE fighters (
  rules TEXT NOT NULL,
  name_key TEXT NOT NULL,
  name TEXT NOT NULL,
  profile TEXT NOT NULL,
  PRIMARY KEY (rules, name_key)
) STRICT, WITHOUT ROWID;

-- A season of games keeps its fighters as teams and its bouts as races. These four tables hold what is left over.
CREATE TABLE games (
  season_id INTEGER PRIMARY KEY REFERENCES seasons ON DELETE CASCADE,
  rules TEXT NOT NULL,
  format TEXT NOT NULL,
  mortal INTEGER NOT NULL
) STRICT;

CREATE TABLE entered_fighters (
  season_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  team_id TEXT NOT NULL,
  profile TEXT NOT NULL,
  fame INTEGER NOT NULL,
  PRIMARY KEY (season_id, team_id),
  FOREIGN KEY (season_id, team_id) REFERENCES teams DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE corners (
  season_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  race_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  round INTEGER NOT NULL,
  team_id TEXT,
  from_race_id INTEGER,
  PRIMARY KEY (season_id, race_id, position),
  FOREIGN KEY (season_id, race_id) REFERENCES races DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (season_id, from_race_id) REFERENCES races DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (season_id, team_id) REFERENCES teams DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE tolls (
  season_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  race_id INTEGER NOT NULL,
  team_id TEXT NOT NULL,
  harm TEXT NOT NULL,
  mercy INTEGER,
  PRIMARY KEY (season_id, race_id, team_id),
  FOREIGN KEY (season_id, team_id, race_id) REFERENCES results (season_id, team_id, race_id) DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
