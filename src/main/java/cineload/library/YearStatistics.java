package cineload.library;

import static java.util.Objects.requireNonNullElse;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import cineload.imports.RowSql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What the user watched in one year. Its groups count films and series, however often each was
 * seen.
 */
public final class YearStatistics {
  /** A viewing, with the film or series that it is of. */
  public record DiaryEntry(String imdbId, Viewing viewing, boolean isEpisode) {}

  /** A film or series that the user has rated. */
  public record Rated(String imdbId, double rating) {}

  public int films;
  public int series;
  public long minutes;

  /** The viewings whose length is not known, and which the minutes therefore lack. */
  public int withoutLength;

  /** This and rewatched count films only. A film seen twice in the year may be in both. */
  public int firstSeen;

  public int rewatched;

  public final SortedMap<String, Integer> byMonth = new TreeMap<>();
  public final SortedMap<Integer, Integer> byDecade = new TreeMap<>();
  public final Map<String, Integer> byGenre = new HashMap<>();
  public final Map<String, Integer> byDirector = new HashMap<>();
  public final Map<String, Integer> byActor = new HashMap<>();

  /** The best first. */
  public final List<Rated> rated = new ArrayList<>();

  /** The earliest first. */
  public final List<DiaryEntry> diary = new ArrayList<>();

  YearStatistics(Database database, int year) {
    database.scan(
        RowSql.SELECT
            + "f.ImdbId, f.Type, f.Year, f.RunTime, s.rating, s.details, f.genres, f.directors,"
            + " f.actors FROM movie_seen s CROSS JOIN movie_facet f ON f.ImdbId = s.ImdbId WHERE"
            + " s.days LIKE ? ORDER BY f.ImdbVotes DESC, f.ImdbId",
        row -> add(row, year + "-"),
        ViewingDays.pattern(Integer.toString(year)));
    rated.sort(Comparator.comparingDouble(Rated::rating).reversed());
    diary.sort(Comparator.comparing(each -> each.viewing.day()));
  }

  private void add(ResultSet row, String year) throws SQLException {
    String imdbId = row.getString("ImdbId");
    String type = Objects.toString(row.getString("Type"), "movie");
    List<Viewing> viewings =
        Json.read(row.getString("details"), Viewing.LIST).stream()
            .filter(each -> each.day().startsWith(year))
            .toList();
    Integer runTime = Sql.integer(row, "RunTime");
    for (Viewing each : viewings) {
      diary.add(new DiaryEntry(imdbId, each, each.namesEpisode() || type.equals("episode")));
      Integer length = each.length(runTime, type.equals("series"));
      minutes += requireNonNullElse(length, 0);
      withoutLength += length == null ? 1 : 0;
    }
    if (type.equals("movie")) {
      films++;
      // A series lists the directors of all its episodes, seen or not.
      count(byDirector, Json.read(row.getString("directors"), Json.NAMES));
      firstSeen += viewings.stream().allMatch(Viewing::rewatch) ? 0 : 1;
      rewatched += viewings.stream().anyMatch(Viewing::rewatch) ? 1 : 0;
    } else if (type.matches("series|episode")) {
      series++;
    }
    count(byMonth, viewings.stream().map(each -> each.day().substring(0, 7)).distinct().toList());
    count(
        byDecade, Stream.ofNullable(Sql.integer(row, "Year")).map(made -> made / 10 * 10).toList());
    count(byGenre, Json.read(row.getString("genres"), Json.NAMES));

    count(byActor, Json.read(row.getString("actors"), Json.NAMES));
    Optional.ofNullable(Sql.decimal(row, row.findColumn("rating")))
        .ifPresent(rating -> rated.add(new Rated(imdbId, rating)));
  }

  private static <K> void count(Map<K, Integer> counts, List<K> keys) {
    keys.forEach(key -> counts.merge(key, 1, Integer::sum));
  }
}
