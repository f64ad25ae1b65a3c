-- A question that no row has asked before.
INSERT INTO lookup (id, question, asked, state, lane, turn, list_length, since, reason)
VALUES (:#id, :#question, :#asked, :#state, :#lane, :#turn, :#listLength, :#since, :#reason)
