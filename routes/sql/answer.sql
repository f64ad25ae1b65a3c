-- An answer that was paid for.
REPLACE INTO answer (request, imdb_id, body, fetched_at)
VALUES (:#request, :#imdbId, :#body, :#fetchedAt)
