-- What became of a lookup.
UPDATE lookup SET
  state = :#state,
  revision = :#revision,
  lane = :#lane,
  turn = :#turn,
  imdb_id = :#imdbId,
  reason = :#reason,
  candidates = :#candidates,
  flagged = :#flagged,
  settled_at = :#settledAt
WHERE id = :#id
