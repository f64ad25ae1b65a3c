-- The judge's decision on a question. It replaces one that has expired.
REPLACE INTO outcome (
  question, variant, status, imdb_id, grade, reason, candidates, flagged, by_index, details,
  decided_at
) VALUES (
  :#key.question, :#key.variant, :#status.word, :#imdbId, :#gradeWord, :#reason, :#candidates,
  :#flagged, :#byIndex, :#details, :#decidedAt
)
