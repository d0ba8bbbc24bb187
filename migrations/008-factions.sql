ALTER TABLE teams ADD COLUMN faction TEXT;

-- Null where the team raced for its own faction.
ALTER TABLE results ADD COLUMN faction TEXT;
