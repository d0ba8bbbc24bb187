-- A chain or a map that the user has drawn. A campaign started from it takes its own copy.
CREATE TABLE campaign_plans (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  template TEXT NOT NULL
) STRICT;
