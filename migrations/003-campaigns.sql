CREATE TABLE campaigns (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  -- Its own copy of the template, first roster and aftermath tables included.
  chain TEXT NOT NULL,
  options TEXT NOT NULL
) STRICT;

-- Strength is never stored: it follows from the ledger.
CREATE TABLE campaign_units (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id TEXT NOT NULL,
  position INTEGER NOT NULL,
  side TEXT NOT NULL,
  name TEXT NOT NULL,
  profile TEXT NOT NULL,
  full_strength INTEGER NOT NULL,
  quality TEXT NOT NULL,
  experience INTEGER NOT NULL,
  honours TEXT NOT NULL,
  PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE campaign_heroes (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id TEXT NOT NULL,
  position INTEGER NOT NULL,
  side TEXT NOT NULL,
  name TEXT NOT NULL,
  epithet TEXT NOT NULL,
  status TEXT NOT NULL,
  experience INTEGER NOT NULL,
  wounds TEXT NOT NULL,
  traits TEXT NOT NULL,
  PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE campaign_battles (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  number INTEGER NOT NULL CHECK (number >= 1),
  stage TEXT NOT NULL,
  -- Deferred, since a campaign and its matches are deleted in no set order.
  match_id INTEGER UNIQUE REFERENCES matches DEFERRABLE INITIALLY DEFERRED,
  seed TEXT NOT NULL,
  result TEXT,
  -- As it was applied, with its dice.
  aftermath TEXT CHECK (aftermath IS NULL OR result IS NOT NULL),
  PRIMARY KEY (campaign_id, number)
) STRICT;

-- Only ever added to.
CREATE TABLE campaign_ledger (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  battle INTEGER,
  unit_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  amount INTEGER NOT NULL CHECK (amount > 0),
  PRIMARY KEY (campaign_id, position),
  FOREIGN KEY (campaign_id, battle) REFERENCES campaign_battles DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (campaign_id, unit_id) REFERENCES campaign_units DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
