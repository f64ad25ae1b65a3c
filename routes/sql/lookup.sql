-- A question that no row has asked before.
INSERT INTO lookup (
  id, question, asked, correction, state, lane, turn, list_length, since, details, reason
) VALUES (
  :#id, :#question, :#asked, :#correction, :#state, :#lane, :#turn, :#listLength, :#since, :#details,
  :#reason
)
