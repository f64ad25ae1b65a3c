-- The tables of version 1, altered to those of version 2.

ALTER TABLE lookup RENAME COLUMN stride TO list_length;
ALTER TABLE lookup ADD purpose VARCHAR(16) NOT NULL DEFAULT 'rows';
ALTER TABLE lookup ADD lane VARCHAR(16) NOT NULL DEFAULT 'paid';
ALTER TABLE lookup ADD details INTEGER NOT NULL DEFAULT 1;
ALTER TABLE lookup ADD flagged INTEGER NOT NULL DEFAULT 0;
-- No statement alters a UNIQUE, and making the table anew would lose what users have added to it.
PRAGMA writable_schema = ON;
UPDATE sqlite_master
SET sql = replace(sql, 'UNIQUE (state, turn, id)', 'UNIQUE (state, lane, turn, id)')
WHERE type = 'table' AND name = 'lookup';
PRAGMA writable_schema = RESET;
REINDEX lookup;
CREATE UNIQUE INDEX lookup_imdb_id ON lookup (imdb_id, id);

ALTER TABLE movie ADD DetailsFrom VARCHAR(8) NOT NULL DEFAULT 'omdb';

ALTER TABLE import DROP recorded_line;
ALTER TABLE import ADD barren INTEGER NOT NULL DEFAULT 0;
ALTER TABLE import ADD no_film INTEGER NOT NULL DEFAULT 0;
ALTER TABLE import ADD list_key CHAR(64) NOT NULL DEFAULT '';
ALTER TABLE import ADD stream INTEGER NOT NULL DEFAULT 0;
ALTER TABLE import ADD added INTEGER;
ALTER TABLE import ADD removed INTEGER;
ALTER TABLE import ADD changes_sum BIGINT;
ALTER TABLE import ADD succeeded_at BIGINT NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX import_list_key ON import (list_key, id);

CREATE TEMPORARY TABLE filed_before AS SELECT * FROM filed;
DROP TABLE filed;
CREATE TABLE filed (
  id        INTEGER PRIMARY KEY,
  file_path TEXT NOT NULL,
  file_key  TEXT NOT NULL,
  name      TEXT NOT NULL,
  bytes     BIGINT NOT NULL,
  filed_at  BIGINT NOT NULL,
  import_id INTEGER
);
INSERT INTO filed (file_path, file_key, name, bytes, filed_at)
SELECT file_path, file_key, name, bytes, filed_at FROM filed_before;
DROP TABLE filed_before;

ALTER TABLE cineload ADD last_import_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE cineload ADD changes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE cineload ADD worker TEXT;
ALTER TABLE cineload ADD free_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE cineload ADD ping BIGINT NOT NULL DEFAULT 0;
ALTER TABLE cineload ADD screened_with BIGINT NOT NULL DEFAULT 0;
ALTER TABLE cineload ADD backfill_due INTEGER NOT NULL DEFAULT 0;
