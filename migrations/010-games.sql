-- One text of a user's game, which never changes. `rules` is its id and the hash of the text, as `ID@HASH`.
CREATE TABLE game_versions (
  rules TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  added_at TEXT NOT NULL,
  text TEXT NOT NULL
) STRICT;

-- A game as the library lists it, with its current version. One in the bin keeps its id, so no two ever share one.
CREATE TABLE own_games (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  game TEXT NOT NULL UNIQUE,
  rules TEXT NOT NULL REFERENCES game_versions
) STRICT;

-- The rule sets that each item is for, whether or not it is in the bin.
CREATE VIEW rules_of_items (item_id, rules) AS
SELECT id, rules FROM own_games
UNION ALL SELECT id, rules FROM matches
UNION ALL SELECT id, rules FROM rosters
UNION ALL SELECT id, rules FROM scenarios
UNION ALL SELECT id, template ->> 'rules' FROM campaign_plans
UNION ALL SELECT id, template ->> 'rules' FROM campaigns
UNION ALL SELECT id, coalesce(content ->> 'rules', content ->> '$.design.rules') FROM workshop_documents
UNION ALL SELECT id, content ->> '$.result.design.rules' FROM workshop_documents;
