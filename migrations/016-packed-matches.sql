-- How a match starts and its first `steps` steps, as compressed JSON. Later steps are rows of match_steps until it ends.
CREATE TABLE packed_matches (
  id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  steps INTEGER NOT NULL,
  content BLOB NOT NULL
) STRICT;

-- A match with a missing or unreadable step keeps its rows, so that `check` can still say what is wrong with it.
INSERT INTO packed_matches
SELECT id, count(step),
       compressed('{"start":' || start || ',"steps":[' || group_concat(step ORDER BY position) || ']}')
FROM matches JOIN items USING (id) JOIN match_steps ON match_id = id
WHERE finished
GROUP BY id
HAVING count(*) = max(position) + 1 AND min(json_valid(step));

DELETE FROM match_steps WHERE match_id IN (SELECT id FROM packed_matches);

INSERT INTO packed_matches
SELECT id, 0, compressed('{"start":' || start || ',"steps":[]}') FROM matches
WHERE id NOT IN (SELECT id FROM packed_matches);

ALTER TABLE matches DROP COLUMN start;
