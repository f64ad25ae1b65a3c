-- A film. A later answer that lacks a value leaves the earlier one in place.
-- SQLite would give out the id of a removed film again, so the next id is worked out here.
INSERT INTO movie (
  id,
  ImdbId, Name, Year, EndYear, Type, ReleaseDate, Rated, RunTime, Genre, Director, Writer, `Cast`,
  Plot, Language, Country, Awards, Poster, ImdbRating, ImdbVotes, Metascore, RottenTomatoes,
  BoxOffice, DvdDate, Production, Website, TotalSeasons, SeriesId, Season, Episode, FetchedAt,
  SortName, Raw, DetailsFrom, OriginalName, LocalName
) VALUES (
  1 + MAX(
    COALESCE((SELECT MAX(id) FROM movie), 0), COALESCE((SELECT MAX(movie_id) FROM movie_removed), 0)
  ),
  :#film.imdbId, :#film.title, :#film.year, :#film.endYear, :#film.type, :#film.releaseDate,
  :#film.rated, :#film.runTime, :#film.genre, :#film.director, :#film.writer, :#film.cast,
  :#film.plot, :#film.language, :#film.country, :#film.awards, :#film.poster, :#film.imdbRating,
  :#film.imdbVotes, :#film.metascore, :#film.rottenTomatoes, :#film.boxOffice, :#film.dvdDate,
  :#film.production, :#film.website, :#film.totalSeasons, :#film.seriesId, :#film.season,
  :#film.episode, :#fetchedAt, :#sortName, :#raw, :#detailsFrom, :#film.originalName,
  :#film.localName
) ON CONFLICT (ImdbId) DO UPDATE SET
  Name = COALESCE(excluded.Name, Name),
  Year = COALESCE(excluded.Year, Year),
  EndYear = COALESCE(excluded.EndYear, EndYear),
  Type = COALESCE(excluded.Type, Type),
  ReleaseDate = COALESCE(excluded.ReleaseDate, ReleaseDate),
  Rated = COALESCE(excluded.Rated, Rated),
  RunTime = COALESCE(excluded.RunTime, RunTime),
  Genre = COALESCE(excluded.Genre, Genre),
  Director = COALESCE(excluded.Director, Director),
  Writer = COALESCE(excluded.Writer, Writer),
  `Cast` = COALESCE(excluded.`Cast`, `Cast`),
  Plot = COALESCE(excluded.Plot, Plot),
  Language = COALESCE(excluded.Language, Language),
  Country = COALESCE(excluded.Country, Country),
  Awards = COALESCE(excluded.Awards, Awards),
  Poster = COALESCE(excluded.Poster, Poster),
  ImdbRating = COALESCE(excluded.ImdbRating, ImdbRating),
  ImdbVotes = COALESCE(excluded.ImdbVotes, ImdbVotes),
  Metascore = COALESCE(excluded.Metascore, Metascore),
  RottenTomatoes = COALESCE(excluded.RottenTomatoes, RottenTomatoes),
  BoxOffice = COALESCE(excluded.BoxOffice, BoxOffice),
  DvdDate = COALESCE(excluded.DvdDate, DvdDate),
  Production = COALESCE(excluded.Production, Production),
  Website = COALESCE(excluded.Website, Website),
  TotalSeasons = COALESCE(excluded.TotalSeasons, TotalSeasons),
  SeriesId = COALESCE(excluded.SeriesId, SeriesId),
  Season = COALESCE(excluded.Season, Season),
  Episode = COALESCE(excluded.Episode, Episode),
  OriginalName = COALESCE(excluded.OriginalName, OriginalName),
  LocalName = COALESCE(excluded.LocalName, LocalName),
  FetchedAt = COALESCE(excluded.FetchedAt, FetchedAt),
  SortName = COALESCE(excluded.SortName, SortName),
  Raw = COALESCE(excluded.Raw, Raw),
  DetailsFrom = excluded.DetailsFrom
