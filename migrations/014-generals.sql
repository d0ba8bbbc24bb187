-- A battle on a real table against the enemy general. `terms` has the table, the mission, the commander and the surprises.
CREATE TABLE generals (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  seed TEXT NOT NULL,
  terms TEXT NOT NULL,
  retaken INTEGER NOT NULL
) STRICT;

CREATE TABLE general_units (
  general_id INTEGER NOT NULL REFERENCES generals ON DELETE CASCADE,
  army TEXT NOT NULL,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  strength INTEGER NOT NULL,
  -- Who it is in a campaign, or null, as JSON.
  member TEXT,
  PRIMARY KEY (general_id, army, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE general_entries (
  general_id INTEGER NOT NULL REFERENCES generals ON DELETE CASCADE,
  position INTEGER NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (general_id, position)
) STRICT, WITHOUT ROWID;

-- The campaign or club that is to have the result, and the sides that the armies are there.
CREATE TABLE general_campaigns (
  id INTEGER PRIMARY KEY REFERENCES generals ON DELETE CASCADE,
  campaign INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
  -- Null for a club's game until it is handed in.
  battle INTEGER,
  -- Its turn and place, since a battle that is declined leaves its number to the next.
  occasion TEXT,
  enemy TEXT NOT NULL,
  mine TEXT NOT NULL,
  is_handed_in INTEGER NOT NULL
) STRICT;
CREATE INDEX general_campaigns_by_campaign ON general_campaigns (campaign);
