package cineload.db.films;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The library in figures, from one pass over it. */
public final class Statistics {
  /** Some films, counted. */
  public static final class Group {
    public int films;
    public int seen;
    private int rated;
    private double sum;

    private void add(boolean isSeen, @Nullable Double rating) {
      films++;
      seen += isSeen ? 1 : 0;
      rated += rating == null ? 0 : 1;
      sum += rating == null ? 0 : rating;
    }

    private void add(Group other) {
      films += other.films;
      seen += other.seen;
      rated += other.rated;
      sum += other.sum;
    }

    public Optional<Double> average() {
      return rated == 0 ? Optional.empty() : Optional.of(sum / rated);
    }
  }

  /** In this and the next three, the average is that of the user's ratings. */
  public final Group all = new Group();

  public final SortedMap<Integer, Group> byDecade = new TreeMap<>();
  public final Map<String, Group> byGenre = new HashMap<>();
  public final Map<String, Group> byDirector = new HashMap<>();

  /** By the user's rating, rounded. The average is that of IMDb's. */
  public final SortedMap<Long, Group> byMyRating = new TreeMap<>(Comparator.reverseOrder());

  public final SortedMap<Integer, Integer> viewingsByYear = new TreeMap<>();

  /** By the whole list as it is stored, so that each is parsed once. */
  private final Map<String, Group> byGenres = new HashMap<>();

  private final Map<String, Group> byDirectors = new HashMap<>();

  private Statistics() {}

  static Statistics of(Database database) {
    Statistics statistics = new Statistics();
    database.scan(
        "SELECT f.Year, f.genres, f.directors, f.ImdbRating + 0e0, s.rating + 0e0, s.days FROM"
            + " movie_facet f LEFT JOIN movie_seen s ON s.ImdbId = f.ImdbId",
        statistics::add);
    if (!statistics.viewingsByYear.isEmpty()) {
      IntStream.range(statistics.viewingsByYear.firstKey(), statistics.viewingsByYear.lastKey())
          .forEach(year -> statistics.viewingsByYear.putIfAbsent(year, 0));
    }
    split(statistics.byGenres, statistics.byGenre);
    split(statistics.byDirectors, statistics.byDirector);
    return statistics;
  }

  private void add(ResultSet row) throws SQLException {
    String days = row.getString(6);
    boolean seen = days != null;
    Double mine = Sql.decimal(row, 5);
    all.add(seen, mine);
    if (row.getInt(1) > 0) {
      group(byDecade, row.getInt(1) / 10 * 10).add(seen, mine);
    }
    group(byGenres, row.getString(2)).add(seen, mine);
    group(byDirectors, row.getString(3)).add(seen, mine);
    if (mine != null) {
      group(byMyRating, Math.round(mine)).add(true, Sql.decimal(row, 4));
    }
    for (String day : StringUtils.split(Objects.toString(days, ""))) {
      viewingsByYear.merge(Integer.parseInt(day, 0, 4, 10), 1, Integer::sum);
    }
  }

  private static void split(Map<String, Group> byList, Map<String, Group> byName) {
    byList.forEach(
        (list, group) ->
            Json.read(list, Json.NAMES).forEach(name -> group(byName, name).add(group)));
    byList.clear();
  }

  private static <K> Group group(Map<K, Group> groups, K key) {
    return groups.computeIfAbsent(key, any -> new Group());
  }
}
