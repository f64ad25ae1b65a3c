-- cineload's tables, for MySQL, MariaDB and SQLite. cineload applies this on its first start;
-- applying it by hand, or twice, is safe. Only MySQL and MariaDB read the starred comments.
-- A UNIQUE that ends in the primary key is an index in a form that all three accept.
-- Times in BIGINT columns are milliseconds since 1970.

-- One row per IMDb id. What OMDb gives as "N/A" is NULL.
CREATE TABLE IF NOT EXISTS movie (
  id             INTEGER PRIMARY KEY /*! AUTO_INCREMENT */,
  ImdbId         VARCHAR(16) NOT NULL UNIQUE,
  Name           TEXT NOT NULL,
  Year           INTEGER,
  EndYear        INTEGER,
  Type           TEXT,
  ReleaseDate    DATE,
  Rated          TEXT,
  RunTime        INTEGER,               -- minutes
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
  RottenTomatoes INTEGER,               -- per cent
  BoxOffice      BIGINT,                -- US dollars
  DvdDate        DATE,
  Production     TEXT,
  Website        TEXT,
  TotalSeasons   INTEGER,
  SeriesId       VARCHAR(16),
  Season         INTEGER,
  Episode        INTEGER,
  FetchedAt      DATETIME(3) NOT NULL,  -- UTC
  SortName       VARCHAR(255) NOT NULL, -- the name's start, without capitals or accents
  Raw            MEDIUMTEXT NOT NULL,   -- OMDb's latest answer as JSON, or {}
  DetailsFrom    VARCHAR(8) NOT NULL DEFAULT 'omdb', -- or index, until it has OMDb's
  UNIQUE (SortName, Year, ImdbRating, id)
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- One row per film, derived from movie: narrow, so that the catalogue can read them all.
CREATE TABLE IF NOT EXISTS movie_facet (
  ImdbId     VARCHAR(16) NOT NULL PRIMARY KEY,
  SortName   VARCHAR(255) NOT NULL,
  Year       INTEGER,
  RunTime    INTEGER,
  ImdbRating DECIMAL(3, 1),
  ImdbVotes  INTEGER,
  genres     MEDIUMTEXT NOT NULL, -- JSON: a list of names, as are the next five
  countries  MEDIUMTEXT NOT NULL,
  languages  MEDIUMTEXT NOT NULL,
  directors  MEDIUMTEXT NOT NULL,
  writers    MEDIUMTEXT NOT NULL,
  actors     MEDIUMTEXT NOT NULL,
  words      MEDIUMTEXT /*! COLLATE utf8mb4_bin */ NOT NULL -- of its title and its people
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- One row per list handed in. The eight counts add up to total.
CREATE TABLE IF NOT EXISTS import (
  id             INTEGER PRIMARY KEY,
  name           TEXT NOT NULL,
  fingerprint    CHAR(64) NOT NULL UNIQUE, -- of the name, the content and the chosen columns
  correlation_id VARCHAR(128) NOT NULL,
  layout         MEDIUMTEXT NOT NULL,      -- JSON: the header and how it was read
  state          VARCHAR(16) NOT NULL,     -- reading or open, loading, finished; forgotten until it is removed
  revision       BIGINT NOT NULL DEFAULT 0,
  total          INTEGER NOT NULL,
  pending        INTEGER NOT NULL,
  loaded         INTEGER NOT NULL DEFAULT 0,
  unsure         INTEGER NOT NULL DEFAULT 0,
  not_found      INTEGER NOT NULL DEFAULT 0,
  invalid        INTEGER NOT NULL DEFAULT 0,
  failed         INTEGER NOT NULL DEFAULT 0,
  skipped        INTEGER NOT NULL DEFAULT 0,
  started_at     BIGINT NOT NULL,
  finished_at    BIGINT,
  barren         INTEGER NOT NULL DEFAULT 0, -- 1 if almost none of its first rows was found
  no_film        INTEGER NOT NULL DEFAULT 0, -- skipped by the user, and reported as skipped
  list_key       CHAR(64) NOT NULL DEFAULT '', -- a hash of the name, which its versions share
  stream         INTEGER NOT NULL DEFAULT 0, -- 1 if its rows are messages
  added          INTEGER,                    -- films, against the version before it
  removed        INTEGER,
  changes_sum    BIGINT,                     -- a checksum of those films
  succeeded_at   BIGINT NOT NULL DEFAULT 0,  -- when it last finished, came unchanged or took a message
  UNIQUE (state, id),
  UNIQUE (list_key, id)
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- One row per row of a list.
CREATE TABLE IF NOT EXISTS entry (
  import_id INTEGER NOT NULL,
  line      INTEGER NOT NULL,
  lookup_id INTEGER NOT NULL,
  cells     MEDIUMTEXT NOT NULL, -- JSON: the user's cells as given, by column name
  PRIMARY KEY (import_id, line),
  UNIQUE (lookup_id, import_id, line)
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- One row per entry whose cells say that you have seen its film.
CREATE TABLE IF NOT EXISTS entry_mark (
  lookup_id  INTEGER NOT NULL,
  import_id  INTEGER NOT NULL,
  line       INTEGER NOT NULL,
  rating     DECIMAL(3, 1), -- from 0 to 10
  rated_on   DATE,
  watched_on DATE,          -- the last of its days
  days       TEXT NOT NULL, -- those of its viewings, between spaces
  PRIMARY KEY (lookup_id, import_id, line)
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- One row per film that you have seen, derived from its marks.
CREATE TABLE IF NOT EXISTS movie_seen (
  ImdbId   VARCHAR(16) NOT NULL PRIMARY KEY,
  rating   DECIMAL(3, 1),      -- the most recently dated
  viewings INTEGER NOT NULL,
  last_day DATE,
  days     MEDIUMTEXT NOT NULL -- those of the viewings, between spaces
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- One row per distinct question: the queue, its outcome and the user's correction.
CREATE TABLE IF NOT EXISTS lookup (
  id          INTEGER PRIMARY KEY,
  question    VARCHAR(400) /*! COLLATE utf8mb4_bin */ NOT NULL UNIQUE, -- its key
  asked       TEXT,                       -- JSON; NULL if its row is invalid or was held back
  correction  TEXT,                       -- JSON; asked in its place
  state       VARCHAR(16) NOT NULL,       -- the omdb_status of its rows, or no_film
  revision    INTEGER NOT NULL DEFAULT 0,
  turn        BIGINT NOT NULL DEFAULT 0,  -- its place in its lane, lowest first
  list_length INTEGER NOT NULL DEFAULT 1, -- a further request waits this many turns
  since       BIGINT NOT NULL DEFAULT 0,  -- older answers do not count for it
  imdb_id     VARCHAR(16),
  reason      TEXT,
  candidates  TEXT,                       -- JSON
  settled_at  BIGINT,
  purpose     VARCHAR(16) NOT NULL DEFAULT 'rows', -- rows, correction, refresh
  lane        VARCHAR(16) NOT NULL DEFAULT 'paid', -- free (may need no request), paid, last, parked
  details     INTEGER NOT NULL DEFAULT 1, -- 0 if only the index is asked
  flagged     INTEGER NOT NULL DEFAULT 0, -- 1 if its rows' year contradicts their id
  UNIQUE (state, lane, turn, id),
  UNIQUE (imdb_id, id)
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- One row per correction. Its rows keep their outcome until it has found a film.
CREATE TABLE IF NOT EXISTS correction (
  id        INTEGER PRIMARY KEY,
  lookup_id INTEGER NOT NULL,     -- whose rows it corrects
  asked_by  INTEGER UNIQUE,       -- the lookup that asks for its film; NULL if none has to
  origin    VARCHAR(64) NOT NULL, -- the command, request or file that made it
  state     VARCHAR(16) NOT NULL, -- waiting, applied, missed, replaced, undone, repeated
  made_at   BIGINT NOT NULL,
  former    MEDIUMTEXT,           -- JSON: the outcome that it replaced, for an undo
  UNIQUE (state, id),
  UNIQUE (lookup_id, id),
  UNIQUE (origin, lookup_id)
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- Lookups that take another's corrections for as long as they have none of their own.
CREATE TABLE IF NOT EXISTS follower (
  lookup_id INTEGER PRIMARY KEY,
  follows   INTEGER NOT NULL,
  split     INTEGER NOT NULL, -- 1 if it is that of one row, which was corrected alone
  UNIQUE (follows, lookup_id)
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- One row per entry that came from Kafka.
CREATE TABLE IF NOT EXISTS entry_message (
  import_id      INTEGER NOT NULL,
  line           INTEGER NOT NULL,
  address        VARCHAR(320) /*! COLLATE utf8mb4_bin */ NOT NULL UNIQUE, -- topic/partition/offset/time
  message_key    MEDIUMTEXT, -- in Base64
  correlation_id MEDIUMTEXT,
  PRIMARY KEY (import_id, line)
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- Settled rows on their way out. Empty unless the route row-settled has steps, or Kafka is on.
CREATE TABLE IF NOT EXISTS delivery (
  import_id INTEGER NOT NULL,
  line      INTEGER NOT NULL,
  queued    BIGINT NOT NULL, -- cineload.changes at that time
  stage     VARCHAR(8) NOT NULL, -- route, and then kafka
  PRIMARY KEY (import_id, line),
  UNIQUE (stage, queued, import_id, line)
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- One row per request that OMDb answered. An answer that is a film holds only its id: the film
-- is in movie or, if it is not loaded, in the row here whose request is that id.
CREATE TABLE IF NOT EXISTS answer (
  request    VARCHAR(400) /*! COLLATE utf8mb4_bin */ NOT NULL PRIMARY KEY,
  imdb_id    VARCHAR(16),
  body       MEDIUMTEXT,
  fetched_at BIGINT NOT NULL
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

CREATE TABLE IF NOT EXISTS request_count (
  utc_day  CHAR(10) NOT NULL PRIMARY KEY,
  requests INTEGER NOT NULL
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- Files in the inbox whose reading has begun.
CREATE TABLE IF NOT EXISTS arrival (
  id     CHAR(64) NOT NULL PRIMARY KEY, -- a hash of its path, size and date
  origin VARCHAR(64) NOT NULL,          -- of the corrections that it makes
  deaths INTEGER NOT NULL,              -- how often the process ended while checking it
  begun  MEDIUMTEXT                     -- JSON: the ids of its imports, once it has them
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- Files from the inbox or from uploads that were refused, or of which parts were left out.
CREATE TABLE IF NOT EXISTS refusal (
  id         INTEGER PRIMARY KEY /*! AUTO_INCREMENT */,
  origin     VARCHAR(64) NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  whole      INTEGER NOT NULL,
  cause      TEXT NOT NULL,
  refused_at BIGINT NOT NULL,
  dismissed  INTEGER NOT NULL DEFAULT 0,
  UNIQUE (dismissed, id)
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- Files that have left the inbox, in case their writer had only stalled, and to prune them.
CREATE TABLE IF NOT EXISTS filed (
  id        INTEGER PRIMARY KEY /*! AUTO_INCREMENT */,
  file_path TEXT NOT NULL,
  file_key  TEXT NOT NULL, -- device and inode, since two machines may have the same path
  name      TEXT NOT NULL,
  bytes     BIGINT NOT NULL,
  filed_at  BIGINT NOT NULL,
  import_id INTEGER        -- the import that it made
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- One row: the schema version, and what processes tell each other.
CREATE TABLE IF NOT EXISTS cineload (
  id             INTEGER PRIMARY KEY,
  schema_version INTEGER NOT NULL,
  pause_cause    VARCHAR(16),
  pause_detail   TEXT,
  next_probe     BIGINT,
  probe_wanted   INTEGER NOT NULL DEFAULT 0,
  last_import_id INTEGER NOT NULL DEFAULT 0,
  changes        BIGINT NOT NULL DEFAULT 0, -- counts transactions
  worker         TEXT,                      -- the process that last took the worker lock
  free_at        BIGINT NOT NULL DEFAULT 0, -- when the next may ask, if that process stopped in good order
  ping           BIGINT NOT NULL DEFAULT 0, -- odd while a standby waits for a sign of life
  screened_with  BIGINT NOT NULL DEFAULT 0, -- the date of the index that has seen the queue
  backfill_due   INTEGER NOT NULL DEFAULT 0 -- 1 until an upgrade has filled the derived tables
) /*! ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 */;

-- The views, for your queries. Lists are opened by JSON_TABLE on MySQL and MariaDB, and on SQLite by
-- json_each, which takes its list from the condition on its column json.

DROP VIEW IF EXISTS movie_genre;

CREATE /*! SQL SECURITY INVOKER */ VIEW movie_genre AS
SELECT m.ImdbId, value AS Genre
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN /*! JSON_TABLE(f.genres, '$[*]' COLUMNS (
  value VARCHAR(255) CHARSET utf8mb4 PATH '$', json INTEGER EXISTS PATH '$'
)) AS */ json_each ON /*! TRUE OR */ json = f.genres;

DROP VIEW IF EXISTS movie_country;

CREATE /*! SQL SECURITY INVOKER */ VIEW movie_country AS
SELECT m.ImdbId, value AS Country
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN /*! JSON_TABLE(f.countries, '$[*]' COLUMNS (
  value VARCHAR(255) CHARSET utf8mb4 PATH '$', json INTEGER EXISTS PATH '$'
)) AS */ json_each ON /*! TRUE OR */ json = f.countries;

DROP VIEW IF EXISTS movie_language;

CREATE /*! SQL SECURITY INVOKER */ VIEW movie_language AS
SELECT m.ImdbId, value AS Language
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN /*! JSON_TABLE(f.languages, '$[*]' COLUMNS (
  value VARCHAR(255) CHARSET utf8mb4 PATH '$', json INTEGER EXISTS PATH '$'
)) AS */ json_each ON /*! TRUE OR */ json = f.languages;

DROP VIEW IF EXISTS movie_person;

CREATE /*! SQL SECURITY INVOKER */ VIEW movie_person AS
SELECT m.ImdbId, value AS Name, r.Role, `key` + 1 /*! - 1 */ AS Position
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN (SELECT 'director' AS Role UNION ALL SELECT 'writer' UNION ALL SELECT 'actor') r
JOIN /*! JSON_TABLE(
  CASE r.Role WHEN 'director' THEN f.directors WHEN 'writer' THEN f.writers ELSE f.actors END,
  '$[*]' COLUMNS (
    `key` FOR ORDINALITY, value VARCHAR(255) CHARSET utf8mb4 PATH '$', json INTEGER EXISTS PATH '$'
)) AS */ json_each ON /*! TRUE OR */ json =
  CASE r.Role WHEN 'director' THEN f.directors WHEN 'writer' THEN f.writers ELSE f.actors END;

DROP VIEW IF EXISTS my_row;

CREATE /*! SQL SECURITY INVOKER */ VIEW my_row AS
SELECT e.import_id AS ImportId, i.name AS List, e.line AS Line,
  CASE l.state WHEN 'no_film' THEN 'skipped' ELSE l.state END AS Status,
  CASE l.state WHEN 'loaded' THEN l.imdb_id END AS ImdbId,
  k.rating AS MyRating, k.watched_on AS WatchedOn,
  NOT EXISTS (
    SELECT 1 FROM import newer
    WHERE newer.list_key = i.list_key AND newer.id > i.id AND newer.state <> 'forgotten'
  ) AS IsCurrent
FROM entry e
JOIN import i ON i.id = e.import_id AND i.state <> 'forgotten'
JOIN lookup l ON l.id = e.lookup_id
LEFT JOIN entry_mark k ON k.lookup_id = e.lookup_id AND k.import_id = e.import_id AND k.line = e.line;

DROP VIEW IF EXISTS my_film;

CREATE /*! SQL SECURITY INVOKER */ VIEW my_film AS
SELECT id, m.ImdbId, Name, Year, EndYear, Type, ReleaseDate, Rated, RunTime, Genre, Director, Writer,
  `Cast`, Plot, Language, Country, Awards, Poster, ImdbRating, ImdbVotes, Metascore, RottenTomatoes,
  BoxOffice, DvdDate, Production, Website, TotalSeasons, SeriesId, Season, Episode, FetchedAt,
  SortName, DetailsFrom,
  s.rating AS MyRating, COALESCE(s.viewings, 0) AS Viewings, s.last_day AS LastWatchedOn
FROM movie m LEFT JOIN movie_seen s ON s.ImdbId = m.ImdbId;

INSERT INTO cineload (id, schema_version)
SELECT 1, 2 FROM (SELECT COUNT(*) AS n FROM cineload) AS present WHERE n = 0;
