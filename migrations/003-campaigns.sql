CREATE TABLE campaigns (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  -- Its own copy, with its armies, battlefields and map.
  template TEXT NOT NULL,
  -- The turn or stage reached, the rules in force, the user's counters and the ending.
  course TEXT NOT NULL
) STRICT;

-- References within a campaign are deferred, since its rows are written and deleted in no set order.
CREATE TABLE campaign_sides (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  colour TEXT NOT NULL,
  emblem TEXT NOT NULL,
  commander TEXT NOT NULL,
  player TEXT NOT NULL,
  retired TEXT NOT NULL,
  leader TEXT,
  successors TEXT NOT NULL,
  tags TEXT NOT NULL,
  counters TEXT NOT NULL,
  PRIMARY KEY (campaign_id, id),
  FOREIGN KEY (campaign_id, leader) REFERENCES campaign_heroes DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE campaign_places (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  holder TEXT,
  reports TEXT NOT NULL,
  raised_in INTEGER NOT NULL,
  sworn TEXT NOT NULL,
  besieged_in INTEGER,
  PRIMARY KEY (campaign_id, id),
  FOREIGN KEY (campaign_id, holder) REFERENCES campaign_sides DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE campaign_forces (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  side TEXT NOT NULL,
  name TEXT NOT NULL,
  place TEXT NOT NULL,
  "from" TEXT,
  "order" TEXT NOT NULL,
  PRIMARY KEY (campaign_id, id),
  FOREIGN KEY (campaign_id, side) REFERENCES campaign_sides DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (campaign_id, place) REFERENCES campaign_places DEFERRABLE INITIALLY DEFERRED
) STRICT;

-- Strength is never stored: it follows from the ledger.
CREATE TABLE campaign_units (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  origin TEXT NOT NULL,
  side TEXT NOT NULL,
  force TEXT,
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  profile TEXT NOT NULL,
  full_strength INTEGER NOT NULL,
  quality TEXT NOT NULL,
  experience INTEGER NOT NULL,
  honours TEXT NOT NULL,
  tags TEXT NOT NULL,
  counters TEXT NOT NULL,
  PRIMARY KEY (campaign_id, id),
  FOREIGN KEY (campaign_id, side) REFERENCES campaign_sides DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (campaign_id, force) REFERENCES campaign_forces DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE campaign_heroes (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  origin TEXT NOT NULL,
  side TEXT NOT NULL,
  force TEXT,
  unit TEXT,
  name TEXT NOT NULL,
  epithet TEXT NOT NULL,
  emblem TEXT NOT NULL,
  kind TEXT NOT NULL,
  profile TEXT NOT NULL,
  temperament TEXT NOT NULL,
  status TEXT NOT NULL,
  captor TEXT CHECK ((captor IS NOT NULL) = (status = 'captured')),
  experience INTEGER NOT NULL,
  heir TEXT,
  marks TEXT NOT NULL,
  bane TEXT,
  tags TEXT NOT NULL,
  counters TEXT NOT NULL,
  PRIMARY KEY (campaign_id, id),
  FOREIGN KEY (campaign_id, side) REFERENCES campaign_sides DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (campaign_id, captor) REFERENCES campaign_sides DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (campaign_id, force) REFERENCES campaign_forces DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (campaign_id, unit) REFERENCES campaign_units DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (campaign_id, heir) REFERENCES campaign_heroes DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE campaign_battles (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  number INTEGER NOT NULL CHECK (number >= 1),
  name TEXT NOT NULL,
  place TEXT,
  "where" TEXT NOT NULL,
  date TEXT,
  camps TEXT NOT NULL,
  seed TEXT NOT NULL,
  match_id INTEGER UNIQUE REFERENCES matches DEFERRABLE INITIALLY DEFERRED,
  result TEXT,
  amendments TEXT NOT NULL,
  -- As it was applied, with its dice.
  aftermath TEXT CHECK (aftermath IS NULL OR result IS NOT NULL),
  PRIMARY KEY (campaign_id, number)
) STRICT;

-- The sides, places, forces, units and heroes above all follow from these changes.
CREATE TABLE campaign_log (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  battle INTEGER,
  facts TEXT NOT NULL,
  changes TEXT NOT NULL,
  PRIMARY KEY (campaign_id, number),
  FOREIGN KEY (campaign_id, battle) REFERENCES campaign_battles DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE UNIQUE INDEX one_aftermath_a_battle ON campaign_log (campaign_id, battle) WHERE kind = 'aftermath';

CREATE TABLE campaign_ledger (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  entry INTEGER NOT NULL,
  unit TEXT NOT NULL,
  kind TEXT NOT NULL,
  amount INTEGER NOT NULL CHECK (amount > 0),
  PRIMARY KEY (campaign_id, position),
  FOREIGN KEY (campaign_id, entry) REFERENCES campaign_log DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (campaign_id, unit) REFERENCES campaign_units DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
CREATE INDEX ledger_by_entry ON campaign_ledger (campaign_id, entry);
CREATE INDEX ledger_by_unit ON campaign_ledger (campaign_id, unit);

CREATE TABLE campaign_treasury (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  entry INTEGER NOT NULL,
  side TEXT NOT NULL,
  kind TEXT NOT NULL,
  amount INTEGER NOT NULL CHECK (amount != 0),
  PRIMARY KEY (campaign_id, position),
  FOREIGN KEY (campaign_id, entry) REFERENCES campaign_log DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (campaign_id, side) REFERENCES campaign_sides DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE campaign_duels (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  number INTEGER NOT NULL,
  name TEXT NOT NULL,
  seed TEXT NOT NULL,
  match_id INTEGER REFERENCES matches ON DELETE SET NULL,
  heroes TEXT NOT NULL,
  curse TEXT,
  result TEXT,
  amendments TEXT NOT NULL,
  fates TEXT,
  PRIMARY KEY (campaign_id, number)
) STRICT;
CREATE INDEX duels_by_match ON campaign_duels (match_id);
