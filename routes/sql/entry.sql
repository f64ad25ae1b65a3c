-- A row of a list.
INSERT INTO entry (import_id, line, lookup_id, cells)
VALUES (:#importId, :#line, :#lookupId, :#cells)
