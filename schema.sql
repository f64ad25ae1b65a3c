-- cineload's tables and views, for MySQL 8 and MariaDB 10.6 or later. cineload applies this file on
-- its first start. You can also apply it by hand, and applying it twice is safe.
-- Times in BIGINT columns are milliseconds since 1970.

-- ---------------------------------------------------------------------------------------------
-- Facts: the films, what you handed in, what OMDb answered, what was decided and what you chose.

-- One row per IMDb id. What OMDb gives as "N/A" is NULL.
CREATE TABLE IF NOT EXISTS movie (
  id             INTEGER PRIMARY KEY AUTO_INCREMENT,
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
  DetailsFrom    VARCHAR(8) NOT NULL DEFAULT 'omdb', -- or index, until OMDb has given details
  OriginalName   TEXT,                  -- these two are from the title index
  LocalName      TEXT,                  -- in CINELOAD_REGION
  UNIQUE (SortName, Year, ImdbRating, id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- Films removed from movie because no row has them. One is restored if a row has it again.
CREATE TABLE IF NOT EXISTS movie_removed (
  ImdbId        VARCHAR(16) NOT NULL PRIMARY KEY,
  movie_id      INTEGER,
  FetchedAt     DATETIME(3) NOT NULL,
  Raw           MEDIUMTEXT NOT NULL,
  DetailsFrom   VARCHAR(8) NOT NULL,
  other_columns MEDIUMTEXT NOT NULL -- JSON
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- One row per file that came through the inbox or as an upload, and per refusal from any source.
CREATE TABLE IF NOT EXISTS submission (
  id        INTEGER PRIMARY KEY AUTO_INCREMENT,
  name      TEXT NOT NULL,
  origin    VARCHAR(64) NOT NULL,       -- the origin of the corrections that it makes
  arrival   CHAR(64) UNIQUE,            -- a hash of its path, size and date, while it is in the inbox
  crashes   INTEGER NOT NULL DEFAULT 0, -- how often in a row the process died while checking it
  imports   MEDIUMTEXT,                 -- JSON: the ids of its imports, once it has passed its check
  cause     TEXT,                       -- why it was refused, or what was left out of it
  refused   INTEGER NOT NULL DEFAULT 0, -- 1 if nothing of it was loaded
  dismissed INTEGER NOT NULL DEFAULT 0,
  file_path TEXT,                       -- where it is in done/ or failed/
  file_key  TEXT,                       -- device and inode, since two machines may have the same path
  bytes     BIGINT,
  filed_at  BIGINT,
  import_id INTEGER                     -- the import that it replaces if it grows
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- One row per version of a list.
CREATE TABLE IF NOT EXISTS import (
  id             INTEGER PRIMARY KEY,
  name           TEXT NOT NULL,
  list_key       CHAR(64) NOT NULL,        -- a hash of the name without its date, which its versions share
  file_key       CHAR(64) NOT NULL DEFAULT '', -- likewise for its file or zip
  first_id       INTEGER NOT NULL DEFAULT 0, -- the first import of the same file
  fingerprint    CHAR(64) NOT NULL UNIQUE, -- a hash of name, content and chosen columns
  correlation_id VARCHAR(128) NOT NULL,
  layout         MEDIUMTEXT NOT NULL,      -- JSON: the header and how it was read
  stream         INTEGER NOT NULL,         -- 1 if its rows are messages
  state          VARCHAR(16) NOT NULL,     -- reading or open, loading, finished, forgotten
  revision       BIGINT NOT NULL DEFAULT 0, -- rises whenever one of its rows changes
  total          INTEGER NOT NULL,
  started_at     BIGINT NOT NULL,
  finished_at    BIGINT,
  succeeded_at   BIGINT NOT NULL DEFAULT 0, -- last finish, unchanged resubmission or message

  -- The settings that it was handed in with.
  namesakes      VARCHAR(16) NOT NULL,
  details        INTEGER NOT NULL,         -- 0 if only the index is asked
  answers_since  BIGINT NOT NULL,          -- older answers do not count for a new question

  -- An outcome from before one of these times has expired for this import. Retry moves them forward.
  ask_misses_before   BIGINT NOT NULL DEFAULT 0, -- a miss is then asked for again
  judge_misses_before BIGINT NOT NULL DEFAULT 0, -- these three: judged again from stored answers
  judge_faults_before BIGINT NOT NULL DEFAULT 0,
  judge_loaded_before BIGINT NOT NULL DEFAULT 0,

  -- How far the work has come, in lines.
  recorded_line  INTEGER NOT NULL DEFAULT 0, -- the last line stored in entry
  counted_line   INTEGER NOT NULL DEFAULT 0, -- the last line included in the counts below
  screened_line  INTEGER,                    -- the last line tried offline. NULL restarts.
  asked_line     INTEGER NOT NULL DEFAULT 0, -- the last line asked of OMDb in this pass
  first_pass     INTEGER NOT NULL DEFAULT 1,

  -- A cache: its counted rows by status.
  pending        INTEGER NOT NULL DEFAULT 0,
  loaded         INTEGER NOT NULL DEFAULT 0,
  unsure         INTEGER NOT NULL DEFAULT 0,
  not_found      INTEGER NOT NULL DEFAULT 0,
  invalid        INTEGER NOT NULL DEFAULT 0,
  failed         INTEGER NOT NULL DEFAULT 0,
  skipped        INTEGER NOT NULL DEFAULT 0,
  no_film        INTEGER NOT NULL DEFAULT 0, -- skipped by you
  identified     INTEGER NOT NULL DEFAULT 0, -- in the library, and waiting for OMDb's details

  replaced_by    INTEGER,                    -- the import that replaced this version
  version_note   TEXT,                       -- how it relates to earlier versions, in words
  low_match_rate INTEGER NOT NULL DEFAULT 0, -- 1 if almost none of its first rows was found
  added          INTEGER,                    -- films added since the previous version
  removed        INTEGER,
  changes_sum    BIGINT,                     -- a checksum of those films
  file_checksums TEXT,                       -- of the files written for it, to notice your edits
  KEY state (state, id),
  KEY list_key (list_key, id),
  KEY first_id (first_id, id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- One row per row of a list. Its result is the outcome with the same question, and with the
-- variant in corrected_as or, if that is NULL, in variant.
CREATE TABLE IF NOT EXISTS entry (
  import_id      INTEGER NOT NULL,
  line           INTEGER NOT NULL,
  cells          MEDIUMTEXT NOT NULL, -- JSON: your cells as given, by column name
  question       BINARY(16) NOT NULL, -- a hash of what it asks for, the same for all sources
  variant        VARCHAR(32),         -- other input to the judge, or NULL if it is not asked
  asked          TEXT,                -- JSON: what it asks for; NULL if it is invalid
  unasked_status VARCHAR(16),         -- invalid, no_film, or skipped or failed if the route "row" held it back
  unasked_reason TEXT,
  rating         DECIMAL(3, 1),       -- from 0 to 10
  rated_on       DATE,
  viewings       TEXT,                -- days separated by spaces, NULL if the film is unseen
  played         INTEGER,             -- seconds, if it is one sitting
  rewatch        INTEGER,             -- 1 if it says that you had seen the film before
  address        VARCHAR(320) COLLATE utf8mb4_bin, -- of its Kafka message: topic/partition/offset/time
  message_key    MEDIUMTEXT,          -- in Base64
  correlation_id MEDIUMTEXT,

  -- A cache of the table correction.
  correction_id  INTEGER,             -- its newest correction, which may wait or have found nothing
  corrected_as   VARCHAR(32),         -- the variant of the correction that is in force

  -- A cache of the title index: the episode that it names.
  episode_of     VARCHAR(16),         -- the series searched, NULL if the row can name no episode
  season         INTEGER,
  episode        INTEGER,
  episode_id     VARCHAR(16),
  episode_name   TEXT,
  episode_minutes INTEGER,
  PRIMARY KEY (import_id, line),
  KEY question (question, import_id, line),
  UNIQUE KEY address (address)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- One row per request that OMDb answered. An answer that is a film holds only its id. The film's
-- JSON is in movie or movie_removed or, if it was never loaded, in the answer to the request by that id.
CREATE TABLE IF NOT EXISTS answer (
  request    BINARY(16) NOT NULL PRIMARY KEY, -- a hash
  imdb_id    VARCHAR(16),
  body       MEDIUMTEXT,
  fetched_at BIGINT NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- The judge's decision on a question, or on your correction of it.
CREATE TABLE IF NOT EXISTS outcome (
  question     BINARY(16) NOT NULL,
  variant      VARCHAR(32) NOT NULL,
  status       VARCHAR(16) NOT NULL, -- the omdb_status of its rows, no_film or identified
  imdb_id      VARCHAR(16),          -- NULL while an identified film waits for the route "film"
  grade        VARCHAR(8),           -- the omdb_match of its rows
  reason       TEXT NOT NULL,
  candidates   TEXT,                 -- JSON
  flagged      INTEGER NOT NULL,     -- 1 if the year of its rows contradicts their id
  by_index     INTEGER NOT NULL,     -- 1 if it rests on the title index
  details      INTEGER NOT NULL,     -- 0 if OMDb could not be asked
  decided_at   BIGINT NOT NULL,
  film_deleted INTEGER NOT NULL DEFAULT 0, -- 1 while a film that you deleted from movie is fetched again
  PRIMARY KEY (question, variant),
  KEY imdb_id (imdb_id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- What you chose for a question or for one row.
CREATE TABLE IF NOT EXISTS correction (
  id            INTEGER PRIMARY KEY,
  question      BINARY(16) NOT NULL,
  scope         VARCHAR(64) NOT NULL, -- empty for all its rows; else a variant, or one row
  wanted        TEXT,                 -- JSON: what to ask in its place; NULL if it is no film
  origin        VARCHAR(64) NOT NULL, -- the command, request or file that made it
  state         VARCHAR(16) NOT NULL, -- waiting, applied, missed, undone
  reason        TEXT,                 -- how its film was matched, or why none was
  namesakes     VARCHAR(16) NOT NULL, -- this and the next two are as in import
  details       INTEGER NOT NULL,
  answers_since BIGINT NOT NULL,
  screened      INTEGER NOT NULL DEFAULT 0, -- 1 once it is known to need a request
  KEY question (question, id),
  KEY state (state, screened, id),
  KEY origin (origin, question)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- The next offset to read in each Kafka partition. All earlier messages are stored.
CREATE TABLE IF NOT EXISTS kafka_offset (
  topic        VARCHAR(249) COLLATE utf8mb4_bin NOT NULL,
  partition_id INTEGER NOT NULL,
  next_offset  BIGINT NOT NULL,
  PRIMARY KEY (topic, partition_id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

CREATE TABLE IF NOT EXISTS request_count (
  utc_day  CHAR(10) NOT NULL PRIMARY KEY,
  requests INTEGER NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- ---------------------------------------------------------------------------------------------
-- Work that waits.

-- Settled rows awaiting delivery. Empty unless the route row-settled has steps, or Kafka is on.
CREATE TABLE IF NOT EXISTS delivery (
  id        BIGINT PRIMARY KEY AUTO_INCREMENT,
  import_id INTEGER NOT NULL,
  line      INTEGER NOT NULL,
  stage     VARCHAR(8) NOT NULL, -- route, then kafka, or aside after too many refusals
  refusals  INTEGER NOT NULL DEFAULT 0,
  cause     TEXT,                -- of the last refusal
  UNIQUE KEY entry (import_id, line),
  KEY stage (stage, id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- The films that are queued for a refresh, or have been refreshed.
CREATE TABLE IF NOT EXISTS movie_refresh (
  ImdbId   VARCHAR(16) NOT NULL PRIMARY KEY,
  turn     INTEGER,                    -- its place in the queue; NULL once it has been asked for
  asked_at BIGINT,
  updated  INTEGER NOT NULL DEFAULT 0, -- 1 if that brought an answer
  KEY turn (turn)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- The films whose rows have changed since movie_seen was worked out. One with no row left is removed.
CREATE TABLE IF NOT EXISTS movie_stale (
  ImdbId VARCHAR(16) NOT NULL PRIMARY KEY
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- ---------------------------------------------------------------------------------------------
-- Caches.

-- One row per film, derived from movie. It is narrow, so that the catalogue can read them all.
CREATE TABLE IF NOT EXISTS movie_facet (
  ImdbId     VARCHAR(16) NOT NULL PRIMARY KEY,
  SortName   VARCHAR(255) NOT NULL,
  Type       VARCHAR(32),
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
  words      MEDIUMTEXT COLLATE utf8mb4_bin NOT NULL -- the words of its title and people
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- One row per film that you have seen, derived from its rows.
CREATE TABLE IF NOT EXISTS movie_seen (
  ImdbId       VARCHAR(16) NOT NULL PRIMARY KEY,
  rating       DECIMAL(3, 1),       -- your most recent rating
  viewings     INTEGER NOT NULL,
  last_day     DATE,
  days         MEDIUMTEXT NOT NULL, -- the day of each viewing, separated by spaces
  first_days   MEDIUMTEXT NOT NULL, -- those that were not rewatches
  rewatch_days MEDIUMTEXT NOT NULL,
  details      MEDIUMTEXT NOT NULL  -- JSON: each viewing with its episode and minutes
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- ---------------------------------------------------------------------------------------------
-- One row: the schema version, and what the processes on this database tell each other.
CREATE TABLE IF NOT EXISTS cineload (
  id             INTEGER PRIMARY KEY,
  schema_version INTEGER NOT NULL,
  last_import_id INTEGER NOT NULL DEFAULT 0,
  changes        BIGINT NOT NULL DEFAULT 0, -- counts new imports, corrections and the like
  pause_cause    VARCHAR(16),
  pause_detail   TEXT,
  next_probe     BIGINT,
  probe_wanted   INTEGER NOT NULL DEFAULT 0,
  worker         TEXT,                      -- the process that last took the worker lock
  free_at        BIGINT NOT NULL DEFAULT 0, -- the earliest request time for the next worker
  ping           BIGINT NOT NULL DEFAULT 0, -- odd while a standby waits for a sign of life
  screened_with  BIGINT NOT NULL DEFAULT 0, -- date of the index last tried on waiting rows
  updated_with   BIGINT NOT NULL DEFAULT 0, -- date of the index last applied to stored films
  region         VARCHAR(8),                -- the region of movie.LocalName
  views_made_in  VARCHAR(64),               -- this database's name when its views were made
  caches_built   INTEGER NOT NULL DEFAULT 0 -- if 0, the next start rebuilds the caches
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- ---------------------------------------------------------------------------------------------
-- The views, for your queries.

DROP VIEW IF EXISTS movie_genre;

CREATE SQL SECURITY INVOKER VIEW movie_genre AS
SELECT m.ImdbId, item.value AS Genre
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN JSON_TABLE(f.genres, '$[*]' COLUMNS (value VARCHAR(255) CHARSET utf8mb4 PATH '$')) AS item;

DROP VIEW IF EXISTS movie_country;

CREATE SQL SECURITY INVOKER VIEW movie_country AS
SELECT m.ImdbId, item.value AS Country
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN JSON_TABLE(f.countries, '$[*]' COLUMNS (value VARCHAR(255) CHARSET utf8mb4 PATH '$')) AS item;

DROP VIEW IF EXISTS movie_language;

CREATE SQL SECURITY INVOKER VIEW movie_language AS
SELECT m.ImdbId, item.value AS Language
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN JSON_TABLE(f.languages, '$[*]' COLUMNS (value VARCHAR(255) CHARSET utf8mb4 PATH '$')) AS item;

DROP VIEW IF EXISTS movie_person;

CREATE SQL SECURITY INVOKER VIEW movie_person AS
SELECT m.ImdbId, item.value AS Name, r.Role, CAST(item.place AS SIGNED) AS Position
FROM movie m JOIN movie_facet f ON f.ImdbId = m.ImdbId
JOIN (SELECT 'director' AS Role UNION ALL SELECT 'writer' UNION ALL SELECT 'actor') r
JOIN JSON_TABLE(
  CASE r.Role WHEN 'director' THEN f.directors WHEN 'writer' THEN f.writers ELSE f.actors END,
  '$[*]' COLUMNS (place FOR ORDINALITY, value VARCHAR(255) CHARSET utf8mb4 PATH '$')
) AS item;

DROP VIEW IF EXISTS my_row;

CREATE SQL SECURITY INVOKER VIEW my_row AS
SELECT e.import_id AS ImportId, i.name AS List, e.line AS Line,
  CASE
    WHEN o.imdb_id IS NOT NULL THEN 'loaded'
    WHEN COALESCE(o.status, e.unasked_status) = 'no_film' THEN 'skipped'
    ELSE COALESCE(NULLIF(o.status, 'identified'), e.unasked_status, 'pending')
  END AS Status,
  o.imdb_id AS ImdbId, e.rating AS MyRating,
  CAST(
    CASE WHEN e.viewings <> '' AND (e.played IS NULL OR INSTR(s.days, e.viewings) > 0)
      THEN RIGHT(e.viewings, 10) END
    AS DATE
  ) AS WatchedOn,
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

CREATE SQL SECURITY INVOKER VIEW my_viewing AS
SELECT m.ImdbId, v.WatchedOn, v.Season, v.Episode, v.EpisodeId, v.EpisodeName,
  COALESCE(v.Minutes, CASE WHEN m.Type = 'series' AND m.RunTime > 100 THEN NULL ELSE m.RunTime END) AS Minutes
FROM movie m JOIN movie_seen s ON s.ImdbId = m.ImdbId
JOIN JSON_TABLE(s.details, '$[*]' COLUMNS (
  WatchedOn   DATE PATH '$.day',
  Season      INTEGER PATH '$.season',
  Episode     INTEGER PATH '$.episode',
  EpisodeId   VARCHAR(16) CHARSET utf8mb4 PATH '$.episodeId',
  EpisodeName VARCHAR(1000) CHARSET utf8mb4 PATH '$.episodeName',
  Minutes     INTEGER PATH '$.minutes'
)) AS v;

DROP VIEW IF EXISTS my_film;

CREATE SQL SECURITY INVOKER VIEW my_film AS
SELECT id, m.ImdbId, Name, Year, EndYear, Type, ReleaseDate, Rated, RunTime, Genre, Director, Writer,
  `Cast`, Plot, Language, Country, Awards, Poster, ImdbRating, ImdbVotes, Metascore, RottenTomatoes,
  BoxOffice, DvdDate, Production, Website, TotalSeasons, SeriesId, Season, Episode, FetchedAt,
  SortName, DetailsFrom,
  s.rating AS MyRating, COALESCE(s.viewings, 0) AS Viewings, s.last_day AS LastWatchedOn,
  OriginalName, LocalName
FROM movie m LEFT JOIN movie_seen s ON s.ImdbId = m.ImdbId;

INSERT INTO cineload (id, schema_version)
SELECT 1, 3 FROM (SELECT COUNT(*) AS n FROM cineload) AS present WHERE n = 0;

UPDATE cineload SET views_made_in = DATABASE(), caches_built = 0;
