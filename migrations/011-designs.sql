-- A game's file while it is being written, with whatever faults it has. `kept` is the version that it was last stored
-- as, or was begun from.
CREATE TABLE designs (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  text TEXT NOT NULL,
  kept TEXT
) STRICT;

-- The pictures that games' texts name for their troops. No story holds them.
CREATE TABLE troop_pictures (picture TEXT PRIMARY KEY REFERENCES pictures) STRICT;

DROP TRIGGER unused_picture;
CREATE TRIGGER unused_picture AFTER DELETE ON photographs
WHEN NOT EXISTS (SELECT 1 FROM photographs WHERE picture = OLD.picture)
  AND NOT EXISTS (SELECT 1 FROM troop_pictures WHERE picture = OLD.picture)
BEGIN
  DELETE FROM pictures WHERE hash = OLD.picture;
END;

CREATE TRIGGER unused_troop_picture AFTER DELETE ON troop_pictures
WHEN NOT EXISTS (SELECT 1 FROM photographs WHERE picture = OLD.picture)
BEGIN
  DELETE FROM pictures WHERE hash = OLD.picture;
END;
