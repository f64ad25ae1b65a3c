-- What became of a lookup. Its row exists; unlike an UPDATE, this can be sent as one statement.
INSERT INTO lookup (
  id, question, state, revision, lane, turn, imdb_id, reason, candidates, flagged, settled_at
) VALUES (
  :#id, :#question, :#state, :#revision, :#lane, :#turn, :#imdbId, :#reason, :#candidates,
  :#flagged,
  :#settledAt
) ON DUPLICATE KEY UPDATE
  state = VALUES(state),
  revision = VALUES(revision),
  lane = VALUES(lane),
  turn = VALUES(turn),
  imdb_id = VALUES(imdb_id),
  reason = VALUES(reason),
  candidates = VALUES(candidates),
  flagged = VALUES(flagged),
  settled_at = VALUES(settled_at)
