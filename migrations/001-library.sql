-- Everything saved is an item. A match played in a season or a campaign is a child of it.
CREATE TABLE items (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  parent_id INTEGER REFERENCES items ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- Written with each change, so that the library lists without opening anything.
  summary TEXT NOT NULL DEFAULT '',
  finished INTEGER NOT NULL DEFAULT 0,
  archived INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  created_at TEXT NOT NULL,
  touched_at TEXT NOT NULL
) STRICT;
CREATE INDEX items_by_parent ON items (parent_id);

CREATE TABLE matches (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  rules TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  seed TEXT NOT NULL,
  house_rules TEXT NOT NULL,
  start TEXT NOT NULL,
  seats TEXT NOT NULL,
  -- A step that waits for real dice, and the dice typed ahead of it.
  typing TEXT,
  tray TEXT
) STRICT;

CREATE TABLE match_steps (
  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  position INTEGER NOT NULL,
  step TEXT NOT NULL,
  PRIMARY KEY (match_id, position)
) STRICT, WITHOUT ROWID;

-- The user's date and notes on an item, or on a part of one, such as a race of a season.
CREATE TABLE stories (
  id INTEGER PRIMARY KEY,
  item_id INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
  part TEXT NOT NULL,
  date TEXT,
  notes TEXT NOT NULL DEFAULT '',
  UNIQUE (item_id, part)
) STRICT;

CREATE TABLE pictures (
  hash TEXT PRIMARY KEY,
  type TEXT NOT NULL,
  bytes BLOB NOT NULL
) STRICT;

CREATE TABLE photographs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  story_id INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE,
  picture TEXT NOT NULL REFERENCES pictures,
  caption TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX photographs_by_story ON photographs (story_id);
CREATE INDEX photographs_by_picture ON photographs (picture);

CREATE TRIGGER unused_picture AFTER DELETE ON photographs
WHEN NOT EXISTS (SELECT 1 FROM photographs WHERE picture = OLD.picture)
BEGIN
  DELETE FROM pictures WHERE hash = OLD.picture;
END;

-- What the user has made of the pictures in an item's report. A null caption is the report's own.
CREATE TABLE report_figures (
  item_id INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
  key TEXT NOT NULL,
  shown INTEGER NOT NULL,
  caption TEXT,
  PRIMARY KEY (item_id, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;
