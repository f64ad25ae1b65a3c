-- What became of a lookup. Its row exists; unlike an UPDATE, this can be sent as one statement.
INSERT INTO lookup (
  id, question, state, revision, lane, turn, imdb_id, reason, candidates, settled_at
) VALUES (
  :#id, :#question, :#state, :#revision, :#lane, :#turn, :#imdbId, :#reason, :#candidates,
  :#settledAt
) ON DUPLICATE KEY UPDATE
  state = VALUES(state),
  revision = VALUES(revision),
  lane = VALUES(lane),
  turn = VALUES(turn),
  imdb_id = VALUES(imdb_id),
  reason = VALUES(reason),
  candidates = VALUES(candidates),
  settled_at = VALUES(settled_at)
