-- What the user has made of an item's report, as JSON. Until an item has a row here, its report_figures still count.
CREATE TABLE report_edits (
  item_id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  edits TEXT NOT NULL CHECK (json_valid(edits))
) STRICT;
