package cineload.library;

import cineload.db.Database;
import cineload.db.Json;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** The library in figures. */
public final class Statistics {
  /** The counts and the average rating of a group of films. */
  public static final class Group {
    public int films;
    public int seen;
    private int rated;
    private double sum;

    private void add(int moreFilms, int moreSeen, int moreRated, double theirSum) {
      films += moreFilms;
      seen += moreSeen;
      rated += moreRated;
      sum += theirSum;
    }

    private void add(Group other) {
      add(other.films, other.seen, other.rated, other.sum);
    }

    public Optional<Double> average() {
      return rated == 0 ? Optional.empty() : Optional.of(sum / rated);
    }
  }

  /** Here and in byDecade, byGenre and byDirector, the average is of the user's ratings. */
  public final Group all = new Group();

  public final SortedMap<Integer, Group> byDecade = new TreeMap<>();
  public final Map<String, Group> byGenre = new HashMap<>();
  public final Map<String, Group> byDirector = new HashMap<>();

  /** Grouped by the user's rounded rating. The average is of IMDb's ratings. */
  public final SortedMap<Integer, Group> byMyRating = new TreeMap<>(Comparator.reverseOrder());

  public final SortedMap<Integer, Integer> viewingsByYear = new TreeMap<>();

  private static final String JOINED =
      "movie_facet f LEFT JOIN movie_seen s ON s.ImdbId = f.ImdbId";

  private Statistics() {}

  /**
   * The database counts decades and ratings, while genres, directors and years are counted here.
   */
  static Statistics of(Database database) {
    Statistics statistics = new Statistics();
    CompletableFuture<Void> counted = CompletableFuture.runAsync(() -> statistics.count(database));
    statistics.read(database);
    counted.join();
    return statistics;
  }

  private void count(Database database) {
    database
        .sql(
            "SELECT f.Year - f.Year % 10, ROUND(s.rating), COUNT(*), COUNT(s.ImdbId),"
                + " SUM(s.rating), COUNT(f.ImdbRating), SUM(f.ImdbRating) FROM "
                + JOINED
                + " GROUP BY 1, 2")
        .query(
            row -> {
              boolean rated = row.getObject(2) != null;
              Group alike = new Group();
              alike.add(row.getInt(3), row.getInt(4), rated ? row.getInt(3) : 0, row.getDouble(5));
              all.add(alike);
              if (row.getObject(1) != null) {
                group(byDecade, row.getInt(1)).add(alike);
              }
              if (rated) {
                group(byMyRating, row.getInt(2))
                    .add(alike.films, alike.seen, row.getInt(6), row.getDouble(7));
              }
            });
  }

  /** Films are first grouped by their whole JSON list of names, so each list is parsed once. */
  private void read(Database database) {
    Map<String, Group> genres = new HashMap<>();
    Map<String, Group> directors = new HashMap<>();
    database.scan(
        "SELECT f.genres, f.directors, CAST(COALESCE(ROUND(10 * s.rating), -1) AS SIGNED), s.days"
            + " FROM "
            + JOINED,
        row -> {
          int tenths = row.getInt(3);
          String days = row.getString(4);
          for (Group group :
              List.of(group(genres, row.getString(1)), group(directors, row.getString(2)))) {
            group.add(1, days == null ? 0 : 1, tenths < 0 ? 0 : 1, Math.max(0, tenths) / 10.0);
          }
          ViewingDays.years(Objects.toString(days, ""))
              .forEach(year -> viewingsByYear.merge(year, 1, Integer::sum));
        });
    split(genres, byGenre);
    split(directors, byDirector);
    if (!viewingsByYear.isEmpty()) {
      IntStream.range(viewingsByYear.firstKey(), viewingsByYear.lastKey())
          .forEach(year -> viewingsByYear.putIfAbsent(year, 0));
    }
  }

  /** Adds each list's counts to its names. Parsing all lists as one array is much quicker. */
  private static void split(Map<String, Group> byList, Map<String, Group> byName) {
    Iterator<List<String>> names =
        Json.read("[" + String.join(",", byList.keySet()) + "]", Json.LISTS_OF_NAMES).iterator();
    byList.values().forEach(group -> names.next().forEach(name -> group(byName, name).add(group)));
  }

  private static <K> Group group(Map<K, Group> groups, K key) {
    return groups.computeIfAbsent(key, any -> new Group());
  }
}
