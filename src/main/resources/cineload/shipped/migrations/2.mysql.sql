-- The tables of version 1, altered to those of version 2. Each statement is done whole or not at all.

ALTER TABLE lookup
  CHANGE stride list_length INTEGER NOT NULL DEFAULT 1,
  ADD purpose VARCHAR(16) NOT NULL DEFAULT 'rows',
  ADD lane VARCHAR(16) NOT NULL DEFAULT 'paid',
  ADD details INTEGER NOT NULL DEFAULT 1,
  ADD flagged INTEGER NOT NULL DEFAULT 0,
  DROP INDEX state,
  ADD UNIQUE state (state, lane, turn, id),
  ADD UNIQUE (imdb_id, id);

ALTER TABLE movie ADD DetailsFrom VARCHAR(8) NOT NULL DEFAULT 'omdb';

ALTER TABLE import
  DROP recorded_line,
  ADD barren INTEGER NOT NULL DEFAULT 0,
  ADD no_film INTEGER NOT NULL DEFAULT 0,
  ADD list_key CHAR(64) NOT NULL DEFAULT '',
  ADD stream INTEGER NOT NULL DEFAULT 0,
  ADD added INTEGER,
  ADD removed INTEGER,
  ADD changes_sum BIGINT,
  ADD succeeded_at BIGINT NOT NULL DEFAULT 0,
  ADD UNIQUE (list_key, id);

ALTER TABLE filed ADD id INTEGER PRIMARY KEY AUTO_INCREMENT FIRST;

ALTER TABLE filed ADD import_id INTEGER;

ALTER TABLE cineload
  ADD last_import_id INTEGER NOT NULL DEFAULT 0,
  ADD changes BIGINT NOT NULL DEFAULT 0,
  ADD worker TEXT,
  ADD free_at BIGINT NOT NULL DEFAULT 0,
  ADD ping BIGINT NOT NULL DEFAULT 0,
  ADD screened_with BIGINT NOT NULL DEFAULT 0,
  ADD backfill_due INTEGER NOT NULL DEFAULT 0;
