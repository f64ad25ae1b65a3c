-- What version 3 takes from the tables of version 2 as it is. Their names now start with cineload2_.
-- Version 2 used the worker's settings, so the imports get those of the process that upgrades.

INSERT INTO import (
  id, name, list_key, fingerprint, correlation_id, layout, stream, state, total, started_at,
  succeeded_at, namesakes, details, answers_since, low_match_rate, added, removed, changes_sum
)
SELECT id, name, list_key, fingerprint, correlation_id, layout, stream, state, total, started_at,
  succeeded_at, '${namesakes}',
  COALESCE(
    (SELECT MAX(l.details) FROM cineload2_entry e JOIN cineload2_lookup l ON l.id = e.lookup_id
     WHERE e.import_id = old.id AND l.state = 'pending'),
    (SELECT MIN(l.details) FROM cineload2_entry e JOIN cineload2_lookup l ON l.id = e.lookup_id
     WHERE e.import_id = old.id AND l.state IN ('unsure', 'not_found')),
    1),
  started_at - ${missMillis}, barren, added, removed, changes_sum
FROM cineload2_import old;

-- The films of an import that was being forgotten are removed if no other has them.
REPLACE INTO movie_stale (ImdbId)
SELECT DISTINCT l.imdb_id FROM cineload2_import i
JOIN cineload2_entry e ON e.import_id = i.id JOIN cineload2_lookup l ON l.id = e.lookup_id
WHERE i.state = 'forgotten' AND l.imdb_id IS NOT NULL;

INSERT INTO delivery (import_id, line, stage)
SELECT import_id, line, stage FROM cineload2_delivery ORDER BY queued, import_id, line;

INSERT INTO movie_refresh (ImdbId, turn, asked_at, updated)
SELECT m.ImdbId, CASE WHEN l.state = 'pending' THEN l.turn END, l.settled_at, l.state = 'loaded'
FROM cineload2_lookup l JOIN movie m ON m.ImdbId = SUBSTR(l.question, 9)
WHERE l.purpose = 'refresh';

INSERT INTO submission (id, name, origin, arrival, crashes, imports, cause, refused, dismissed)
SELECT r.id, r.name, r.origin, a.id, COALESCE(a.deaths, 0), a.begun, r.cause, r.whole, r.dismissed
FROM cineload2_refusal r LEFT JOIN cineload2_arrival a ON a.origin = r.origin;

-- The name of a file that is still in the inbox is filled in when it leaves.
INSERT INTO submission (name, origin, arrival, crashes, imports)
SELECT '', origin, id, deaths, begun FROM cineload2_arrival
WHERE origin NOT IN (SELECT origin FROM cineload2_refusal);

INSERT INTO submission (name, origin, file_path, file_key, bytes, filed_at, import_id)
SELECT name, '', file_path, file_key, bytes, filed_at, import_id FROM cineload2_filed ORDER BY id;
