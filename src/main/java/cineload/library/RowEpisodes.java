package cineload.library;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Paging;
import cineload.db.Sql;
import cineload.film.Episode;
import cineload.film.Film;
import cineload.imports.RowSql;
import cineload.match.EpisodeFinder;
import cineload.movie.Films;
import cineload.provider.index.IndexFolder;
import cineload.title.Question;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks up which episode each row of a series names, and keeps that in the table entry. */
record RowEpisodes(Database database, IndexFolder index) {
  private static final int AT_ONCE = 1000;

  private record NamingRow(int importId, int line, String asked) {}

  /**
   * Looks up the episodes for those of these ids that are series.
   *
   * @param again whether to retry the rows whose episode was not found before
   */
  void update(List<String> imdbIds, boolean again) {
    List<String> series =
        database.texts(
            "SELECT ImdbId FROM movie WHERE Type = 'series' AND ImdbId IN " + Sql.marks(imdbIds),
            imdbIds.toArray());
    if (series.isEmpty()) {
      return;
    }
    Optional<EpisodeFinder> finder = index.current().map(EpisodeFinder::new);
    for (Film film : new Films(database).withIds(series)) {
      Paging.<NamingRow>after(last -> rows(film, again, last))
          .forEach(
              rows ->
                  database.updateEach(
                      "UPDATE entry SET episode_of = ?, season = ?, episode = ?, episode_id = ?,"
                          + " episode_name = ?, episode_minutes = ? WHERE import_id = ? AND line ="
                          + " ?",
                      rows.stream()
                          .<@Nullable Object[]>map(row -> values(film, row, finder))
                          .toList()));
    }
  }

  private List<NamingRow> rows(Film series, boolean again, Optional<NamingRow> last) {
    return database
        .sql(
            RowSql.SELECT
                + "e.import_id, e.line, e.asked"
                + RowSql.ROWS_OF_OUTCOMES
                + "WHERE o.imdb_id = ? AND e.asked IS NOT NULL AND (e.episode_of <> o.imdb_id OR (?"
                + " AND e.episode_of IS NOT NULL AND e.episode_id IS NULL)) AND (e.import_id,"
                + " e.line) > (?, ?) ORDER BY 1, 2 LIMIT ?",
            series.imdbId(),
            again,
            last.map(NamingRow::importId).orElse(0),
            last.map(NamingRow::line).orElse(0),
            AT_ONCE)
        .query((row, n) -> new NamingRow(row.getInt(1), row.getInt(2), row.getString(3)))
        .list();
  }

  private static @Nullable Object[] values(
      Film series, NamingRow row, Optional<EpisodeFinder> finder) {
    Episode episode =
        EpisodeFinder.in(series, Json.read(row.asked, Question.class), finder).orElse(Episode.NONE);
    return Sql.row(
        series.imdbId(),
        episode.season(),
        episode.number(),
        episode.imdbId(),
        episode.name(),
        episode.minutes(),
        row.importId,
        row.line);
  }
}
