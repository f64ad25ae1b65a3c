-- The data of version 1, as version 2 keeps it. Version 1 told the lanes by the turn.

UPDATE lookup SET purpose = 'refresh', lane = 'last', turn = 0
WHERE turn >= 1099511627776 AND question LIKE 'refresh:%';

UPDATE lookup SET lane = 'free', turn = 0 WHERE turn < 0;

UPDATE import SET succeeded_at = COALESCE(finished_at, 0);

UPDATE cineload SET last_import_id = (SELECT COALESCE(MAX(id), 0) FROM import), backfill_due = 1;
