-- Sets of house rules, and experiments. Each is one document, and whatever uses it takes a copy.
CREATE TABLE workshop_documents (
  id INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  content TEXT NOT NULL
) STRICT;
