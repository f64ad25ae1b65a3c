-- The tables that version 2 added and version 3 is filled from, with the columns that it reads.

CREATE TABLE IF NOT EXISTS correction (
  id INTEGER PRIMARY KEY, lookup_id INTEGER, asked_by INTEGER, origin TEXT, state TEXT, former TEXT
);

CREATE TABLE IF NOT EXISTS follower (lookup_id INTEGER PRIMARY KEY, follows INTEGER);

CREATE TABLE IF NOT EXISTS entry_mark (
  lookup_id INTEGER PRIMARY KEY, import_id INTEGER, line INTEGER, rating INTEGER, rated_on DATE, days TEXT
);

CREATE TABLE IF NOT EXISTS entry_message (
  import_id INTEGER PRIMARY KEY, line INTEGER, address TEXT, message_key TEXT, correlation_id TEXT
);

CREATE TABLE IF NOT EXISTS delivery (import_id INTEGER PRIMARY KEY, line INTEGER, queued BIGINT, stage TEXT);

CREATE TABLE IF NOT EXISTS arrival (id CHAR(64) PRIMARY KEY, origin VARCHAR(64), deaths INTEGER, begun TEXT);

CREATE TABLE IF NOT EXISTS refusal (
  id INTEGER PRIMARY KEY, origin VARCHAR(64), name TEXT, whole INTEGER, cause TEXT, dismissed INTEGER
);
