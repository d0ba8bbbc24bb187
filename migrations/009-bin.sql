-- What has been deleted and can still be restored. An item in the bin keeps all its rows, and is only hidden.
-- A piece of an item, such as a race, gets a row in `items` of its own, which holds its story and its match.
CREATE TABLE bin (
  position INTEGER PRIMARY KEY,
  item_id INTEGER NOT NULL UNIQUE REFERENCES items ON DELETE CASCADE,
  deleted_at TEXT NOT NULL,
  -- For a piece: the part of its parent's story that it belongs to, and whatever else is needed to put it back.
  part TEXT,
  content TEXT
) STRICT;

CREATE VIEW items_in_use AS
SELECT * FROM items
WHERE id NOT IN (SELECT item_id FROM bin) AND (parent_id IS NULL OR parent_id NOT IN (SELECT item_id FROM bin));
