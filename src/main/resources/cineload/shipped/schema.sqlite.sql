-- cineload's tables and views for SQLite. schema.sql has the same for MySQL, and explains them.

CREATE TABLE IF NOT EXISTS movie (
  id             INTEGER PRIMARY KEY,
  ImdbId         VARCHAR(16) NOT NULL UNIQUE,
  Name           TEXT NOT NULL,
  Year           INTEGER,
  EndYear        INTEGER,
  Type           TEXT,
  ReleaseDate    DATE,
  Rated          TEXT,
  RunTime        INTEGER,
  Genre          TEXT,
  Director       TEXT,
  Writer         TEXT,
  `Cast`         TEXT,
  Plot           MEDIUMTEXT,
  Language       TEXT,
  Country        TEXT,
  Awards         TEXT,
  Poster         TEXT,
  ImdbRating     DECIMAL(3, 1),
  ImdbVotes      INTEGER,
  Metascore      INTEGER,
  RottenTomatoes INTEGER,
  BoxOffice      BIGINT,
  DvdDate        DATE,
  Production     TEXT,
  Website        TEXT,
  TotalSeasons   INTEGER,
  SeriesId       VARCHAR(16),
  Season         INTEGER,
  Episode        INTEGER,
  FetchedAt      DATETIME(3) NOT NULL,
  SortName       VARCHAR(255) NOT NULL,
  Raw            MEDIUMTEXT NOT NULL,
  DetailsFrom    VARCHAR(8) NOT NULL DEFAULT 'omdb',
  OriginalName   TEXT,
  LocalName      TEXT,
  UNIQUE (SortName, Year, ImdbRating, id)
);

CREATE TABLE IF NOT EXISTS movie_removed (
  ImdbId        VARCHAR(16) NOT NULL PRIMARY KEY,
  movie_id      INTEGER,
  FetchedAt     DATETIME(3) NOT NULL,
  Raw           MEDIUMTEXT NOT NULL,
  DetailsFrom   VARCHAR(8) NOT NULL,
  other_columns MEDIUMTEXT NOT NULL
);

CREATE INDEX IF NOT EXISTS movie_removed_by_id ON movie_removed (movie_id);

CREATE TABLE IF NOT EXISTS submission (
  id        INTEGER PRIMARY KEY,
  name      TEXT NOT NULL,
  origin    VARCHAR(64) NOT NULL,
  arrival   CHAR(64) UNIQUE,
  crashes   INTEGER NOT NULL DEFAULT 0,
  imports   MEDIUMTEXT,
  cause     TEXT,
  refused   INTEGER NOT NULL DEFAULT 0,
  dismissed INTEGER NOT NULL DEFAULT 0,
  file_path TEXT,
  file_key  TEXT,
  bytes     BIGINT,
  filed_at  BIGINT,
  import_id INTEGER
);

CREATE TABLE IF NOT EXISTS import (
  id             INTEGER PRIMARY KEY,
  name           TEXT NOT NULL,
  list_key       CHAR(64) NOT NULL,
  file_key       CHAR(64) NOT NULL DEFAULT '',
  first_id       INTEGER NOT NULL DEFAULT 0,
  fingerprint    CHAR(64) NOT NULL UNIQUE,
  correlation_id VARCHAR(128) NOT NULL,
  layout         MEDIUMTEXT NOT NULL,
  stream         INTEGER NOT NULL,
  state          VARCHAR(16) NOT NULL,
  revision       BIGINT NOT NULL DEFAULT 0,
  total          INTEGER NOT NULL,
  started_at     BIGINT NOT NULL,
  finished_at    BIGINT,
  succeeded_at   BIGINT NOT NULL DEFAULT 0,
  namesakes      VARCHAR(16) NOT NULL,
  details        INTEGER NOT NULL,
  answers_since  BIGINT NOT NULL,
  ask_misses_before   BIGINT NOT NULL DEFAULT 0,
  judge_misses_before BIGINT NOT NULL DEFAULT 0,
  judge_faults_before BIGINT NOT NULL DEFAULT 0,
  judge_loaded_before BIGINT NOT NULL DEFAULT 0,
  recorded_line  INTEGER NOT NULL DEFAULT 0,
  counted_line   INTEGER NOT NULL DEFAULT 0,
  screened_line  INTEGER,
  asked_line     INTEGER NOT NULL DEFAULT 0,
  first_pass     INTEGER NOT NULL DEFAULT 1,
  pending        INTEGER NOT NULL DEFAULT 0,
  loaded         INTEGER NOT NULL DEFAULT 0,
  unsure         INTEGER NOT NULL DEFAULT 0,
  not_found      INTEGER NOT NULL DEFAULT 0,
  invalid        INTEGER NOT NULL DEFAULT 0,
  failed         INTEGER NOT NULL DEFAULT 0,
  skipped        INTEGER NOT NULL DEFAULT 0,
  no_film        INTEGER NOT NULL DEFAULT 0,
  identified     INTEGER NOT NULL DEFAULT 0,
  replaced_by    INTEGER,
  version_note   TEXT,
  low_match_rate INTEGER NOT NULL DEFAULT 0,
  added          INTEGER,
  removed        INTEGER,
  changes_sum    BIGINT,
  file_checksums TEXT
);

CREATE INDEX IF NOT EXISTS import_by_state ON import (state, id);

CREATE INDEX IF NOT EXISTS import_by_list_key ON import (list_key, id);

CREATE INDEX IF NOT EXISTS import_by_first_id ON import (first_id, id);

CREATE TABLE IF NOT EXISTS entry (
  import_id      INTEGER NOT NULL,
  line           INTEGER NOT NULL,
  cells          MEDIUMTEXT NOT NULL,
  question       BLOB NOT NULL,
  variant        VARCHAR(32),
  asked          TEXT,
  unasked_status VARCHAR(16),
  unasked_reason TEXT,
  rating         DECIMAL(3, 1),
  rated_on       DATE,
  viewings       TEXT,
  played         INTEGER,
  rewatch        INTEGER,
  address        VARCHAR(320),
  message_key    MEDIUMTEXT,
  correlation_id MEDIUMTEXT,
  correction_id  INTEGER,
  corrected_as   VARCHAR(32),
  episode_of     VARCHAR(16),
  season         INTEGER,
  episode        INTEGER,
  episode_id     VARCHAR(16),
  episode_name   TEXT,
  episode_minutes INTEGER,
  PRIMARY KEY (import_id, line)
);

CREATE INDEX IF NOT EXISTS entry_by_question ON entry (question, import_id, line);

CREATE UNIQUE INDEX IF NOT EXISTS entry_by_address ON entry (address) WHERE address IS NOT NULL;

CREATE TABLE IF NOT EXISTS answer (
  request    BLOB NOT NULL PRIMARY KEY,
  imdb_id    VARCHAR(16),
  body       MEDIUMTEXT,
  fetched_at BIGINT NOT NULL
);

CREATE TABLE IF NOT EXISTS outcome (
  question     BLOB NOT NULL,
  variant      VARCHAR(32) NOT NULL,
  status       VARCHAR(16) NOT NULL,
  imdb_id      VARCHAR(16),
  grade        VARCHAR(8),
  reason       TEXT NOT NULL,
  candidates   TEXT,
  flagged      INTEGER NOT NULL,
  by_index     INTEGER NOT NULL,
  details      INTEGER NOT NULL,
  decided_at   BIGINT NOT NULL,
  film_deleted INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (question, variant)
);

CREATE INDEX IF NOT EXISTS outcome_by_imdb_id ON outcome (imdb_id);

CREATE TABLE IF NOT EXISTS correction (
  id            INTEGER PRIMARY KEY,
  question      BLOB NOT NULL,
  scope         VARCHAR(64) NOT NULL,
  wanted        TEXT,
  origin        VARCHAR(64) NOT NULL,
  state         VARCHAR(16) NOT NULL,
  reason        TEXT,
  namesakes     VARCHAR(16) NOT NULL,
  details       INTEGER NOT NULL,
  answers_since BIGINT NOT NULL,
  screened      INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX IF NOT EXISTS correction_by_question ON correction (question, id);

CREATE INDEX IF NOT EXISTS correction_by_state ON correction (state, screened, id);

CREATE INDEX IF NOT EXISTS correction_by_origin ON correction (origin, question);

CREATE TABLE IF NOT EXISTS kafka_offset (
  topic        VARCHAR(249) NOT NULL,
  partition_id INTEGER NOT NULL,
  next_offset  BIGINT NOT NULL,
  PRIMARY KEY (topic, partition_id)
);

CREATE TABLE IF NOT EXISTS request_count (
  utc_day  CHAR(10) NOT NULL PRIMARY KEY,
  requests INTEGER NOT NULL
);

CREATE TABLE IF NOT EXISTS delivery (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  import_id INTEGER NOT NULL,
  line      INTEGER NOT NULL,
  stage     VARCHAR(8) NOT NULL,
  refusals  INTEGER NOT NULL DEFAULT 0,
  cause     TEXT
);

CREATE UNIQUE INDEX IF NOT EXISTS delivery_by_entry ON delivery (import_id, line);

CREATE INDEX IF NOT EXISTS delivery_by_stage ON delivery (stage, id);

CREATE TABLE IF NOT EXISTS movie_refresh (
  ImdbId   VARCHAR(16) NOT NULL PRIMARY KEY,
  turn     INTEGER,
  asked_at BIGINT,
  updated  INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX IF NOT EXISTS movie_refresh_by_turn ON movie_refresh (turn);

CREATE TABLE IF NOT EXISTS movie_stale (
  ImdbId VARCHAR(16) NOT NULL PRIMARY KEY
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS movie_facet (
  ImdbId     VARCHAR(16) NOT NULL PRIMARY KEY,
  SortName   VARCHAR(255) NOT NULL,
  Type       VARCHAR(32),
  Year       INTEGER,
  RunTime    INTEGER,
  ImdbRating DECIMAL(3, 1),
  ImdbVotes  INTEGER,
  genres     MEDIUMTEXT NOT NULL,
  countries  MEDIUMTEXT NOT NULL,
  languages  MEDIUMTEXT NOT NULL,
  directors  MEDIUMTEXT NOT NULL,
  writers    MEDIUMTEXT NOT NULL,
  actors     MEDIUMTEXT NOT NULL,
  words      MEDIUMTEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS movie_seen (
  ImdbId   VARCHAR(16) NOT NULL PRIMARY KEY,
  rating   DECIMAL(3, 1),
  viewings INTEGER NOT NULL,
  last_day TEXT, -- a DATE would be compared with '2024' as with a number
    days     MEDIUMTEXT NOT NULL,
  first_days   MEDIUMTEXT NOT NULL,
  rewatch_days MEDIUMTEXT NOT NULL,

  details  MEDIUMTEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS cineload (
  id             INTEGER PRIMARY KEY,
  schema_version INTEGER NOT NULL,
  last_import_id INTEGER NOT NULL DEFAULT 0,
  changes        BIGINT NOT NULL DEFAULT 0,
  pause_cause    VARCHAR(16),
  pause_detail   TEXT,
  next_probe     BIGINT,
  probe_wanted   INTEGER NOT NULL DEFAULT 0,
  worker         TEXT,
  free_at        BIGINT NOT NULL DEFAULT 0,
  ping           BIGINT NOT NULL DEFAULT 0,
  screened_with  BIGINT NOT NULL DEFAULT 0,
  updated_with   BIGINT NOT NULL DEFAULT 0,
  region         VARCHAR(8),
  views_made_in  VARCHAR(64),
  caches_built   INTEGER NOT NULL DEFAULT 0
);

DROP VIEW IF EXISTS movie_genre;

CREATE VIEW movie_genre AS
SELECT m.ImdbId, item.value AS Genre
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN json_each(f.genres) AS item;

DROP VIEW IF EXISTS movie_country;

CREATE VIEW movie_country AS
SELECT m.ImdbId, item.value AS Country
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN json_each(f.countries) AS item;

DROP VIEW IF EXISTS movie_language;

CREATE VIEW movie_language AS
SELECT m.ImdbId, item.value AS Language
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN json_each(f.languages) AS item;

DROP VIEW IF EXISTS movie_person;

CREATE VIEW movie_person AS
SELECT m.ImdbId, item.value AS Name, r.Role, item.key + 1 AS Position
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN (SELECT 'director' AS Role UNION ALL SELECT 'writer' UNION ALL SELECT 'actor') r
JOIN json_each(
  CASE r.Role WHEN 'director' THEN f.directors WHEN 'writer' THEN f.writers ELSE f.actors END
) AS item;

DROP VIEW IF EXISTS my_row;

CREATE VIEW my_row AS
SELECT e.import_id AS ImportId, i.name AS List, e.line AS Line,
  CASE
    WHEN o.imdb_id IS NOT NULL THEN 'loaded'
    WHEN COALESCE(o.status, e.unasked_status) = 'no_film' THEN 'skipped'
    ELSE COALESCE(NULLIF(o.status, 'identified'), e.unasked_status, 'pending')
  END AS Status,
  o.imdb_id AS ImdbId, e.rating AS MyRating,
  CASE WHEN e.played IS NULL OR instr(s.days, e.viewings) > 0 THEN NULLIF(substr(e.viewings, -10), '') END
    AS WatchedOn,
  i.replaced_by IS NULL AND NOT EXISTS (
    SELECT 1 FROM import newer
    WHERE newer.list_key = i.list_key AND newer.id > i.id AND newer.state <> 'forgotten'
      AND newer.replaced_by IS NULL
  ) AS IsCurrent,
  o.grade AS MatchGrade,
  CASE WHEN e.episode_of = o.imdb_id THEN e.season END AS Season,
  CASE WHEN e.episode_of = o.imdb_id THEN e.episode END AS Episode,
  CASE WHEN e.episode_of = o.imdb_id THEN e.episode_id END AS EpisodeId,
  CASE WHEN e.episode_of = o.imdb_id THEN e.episode_name END AS EpisodeName,
  i.replaced_by IS NOT NULL AS IsReplaced
FROM entry e
JOIN import i ON i.id = e.import_id AND i.state <> 'forgotten'
LEFT JOIN outcome o ON o.question = e.question AND o.variant = COALESCE(e.corrected_as, e.variant)
LEFT JOIN movie_seen s ON s.ImdbId = o.imdb_id;

DROP VIEW IF EXISTS my_viewing;

CREATE VIEW my_viewing AS
SELECT m.ImdbId, json_extract(v.value, '$.day') AS WatchedOn,
  json_extract(v.value, '$.season') AS Season, json_extract(v.value, '$.episode') AS Episode,
  json_extract(v.value, '$.episodeId') AS EpisodeId, json_extract(v.value, '$.episodeName') AS EpisodeName,
  COALESCE(json_extract(v.value, '$.minutes'), CASE WHEN m.Type = 'series' AND m.RunTime > 100 THEN NULL ELSE m.RunTime END) AS Minutes
FROM movie m JOIN movie_seen s ON s.ImdbId = m.ImdbId
JOIN json_each(s.details) AS v;

DROP VIEW IF EXISTS my_film;

CREATE VIEW my_film AS
SELECT id, m.ImdbId, Name, Year, EndYear, Type, ReleaseDate, Rated, RunTime, Genre, Director, Writer,
  `Cast`, Plot, Language, Country, Awards, Poster, ImdbRating, ImdbVotes, Metascore, RottenTomatoes,
  BoxOffice, DvdDate, Production, Website, TotalSeasons, SeriesId, Season, Episode, FetchedAt,
  SortName, DetailsFrom,
  s.rating AS MyRating, COALESCE(s.viewings, 0) AS Viewings, s.last_day AS LastWatchedOn,
  OriginalName, LocalName
FROM movie m LEFT JOIN movie_seen s ON s.ImdbId = m.ImdbId;

INSERT INTO cineload (id, schema_version)
SELECT 1, 3 FROM (SELECT COUNT(*) AS n FROM cineload) AS present WHERE n = 0;
