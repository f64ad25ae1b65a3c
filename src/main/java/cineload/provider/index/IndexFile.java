package cineload.provider.index;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cineload.film.Film;
import cineload.film.ImdbId;
import cineload.film.Kind;
import cineload.match.TitleIndex;
import cineload.match.Work;
import cineload.problem.Problem;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** One built index. Its file never changes. */
public final class IndexFile implements TitleIndex, AutoCloseable {
  private static final int SHORTEST_NEAR = 4;
  private static final int LONG_ENOUGH_FOR_TWO_SLIPS = 9;
  private static final int MOST_NEAR = 10;

  /** Own titles and translations are cut apart, so that neither crowds the other out. */
  private static final String BY_NAME =
      """
      SELECT * FROM (SELECT w.*, n.translated FROM name n JOIN work w ON w.id = n.work
        WHERE n.key = ?1 AND n.translated = %d AND COALESCE(w.year, 0) BETWEEN ?2 AND ?3
        ORDER BY w.votes DESC LIMIT %d)
      """;

  private final Path file;
  private final Instant builtAt;
  private final Connection connection;
  private final PreparedStatement byName;
  private final PreparedStatement byId;
  private final PreparedStatement byFirstWords;
  private final PreparedStatement byStart;
  private final int titles;
  private final int latestYear;

  IndexFile(Path file, Instant builtAt) throws SQLException {
    this.file = file;
    this.builtAt = builtAt;
    connection =
        DriverManager.getConnection(
            "jdbc:sqlite:"
                + file.toUri()
                + "?mode=ro&immutable=1&open_mode=65&mmap_size=2000000000");
    try (Statement statement = connection.createStatement();
        ResultSet about = statement.executeQuery("SELECT titles, latest_year FROM about")) {
      about.next();
      titles = about.getInt(1);
      latestYear = about.getInt(2);
      byName =
          connection.prepareStatement(
              BY_NAME.formatted(0, 30) + "UNION ALL " + BY_NAME.formatted(1, 8));
      byFirstWords =
          connection.prepareStatement(
              "SELECT * FROM work WHERE id IN (SELECT work FROM name WHERE key >= ? AND key < ?"
                  + " LIMIT 5000) ORDER BY votes DESC LIMIT 100");
      byId = connection.prepareStatement("SELECT * FROM work WHERE id = ?");
      byStart =
          connection.prepareStatement(
              "SELECT key FROM near WHERE size = ? AND backwards = ? AND key >= ? AND key < ? LIMIT"
                  + " 5000");
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  public Instant builtAt() {
    return builtAt;
  }

  /** Reads the whole file, and throws a {@link Problem} if any page of it is damaged. */
  public synchronized void verify() {
    try (Statement statement = connection.createStatement();
        ResultSet check = statement.executeQuery("PRAGMA quick_check(1)")) {
      if (!check.next() || !check.getString(1).equals("ok")) {
        throw new SQLException("It is damaged.");
      }
    } catch (SQLException e) {
      throw damaged(file, e);
    }
  }

  public int titles() {
    return titles;
  }

  @Override
  public int latestYear() {
    return latestYear;
  }

  @Override
  public synchronized List<Work> named(Set<String> keys, int firstYear, int lastYear) {
    Map<Integer, Work> works = new TreeMap<>();
    for (String key : keys) {
      query(
          byName,
          row -> {
            int id = row.getInt(1);
            if (!works.containsKey(id)) {
              works.put(id, work(row));
            }
            if (row.getBoolean(11)) {
              requireNonNull(works.get(id)).translations().add(key);
            }
          },
          key,
          firstYear,
          lastYear);
    }
    return List.copyOf(works.values());
  }

  @Override
  public synchronized Optional<Work> byId(String imdbId) {
    List<Work> found = new ArrayList<>();
    query(byId, row -> found.add(work(row)), Long.parseLong(imdbId.substring(2)));
    return found.stream().findFirst();
  }

  /** The best known of the works with a name that starts so. */
  public synchronized List<Work> startingWith(String key) {
    List<Work> found = new ArrayList<>();
    query(
        byFirstWords,
        row -> found.add(work(row)),
        key,
        key + Character.toString(Character.MAX_CODE_POINT));
    return found;
  }

  /** A slip leaves the start or the end of a title whole, so each is looked up in turn. */
  @Override
  public synchronized Set<String> near(String key) {
    int size = key.codePointCount(0, key.length());
    int slips = size < LONG_ENOUGH_FOR_TWO_SLIPS ? 1 : 2;
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(slips);
    Map<String, Integer> near = new HashMap<>();
    for (boolean backwards : size < SHORTEST_NEAR ? new boolean[0] : new boolean[] {false, true}) {
      String text = backwards ? StringUtils.reverse(key) : key;
      String start = text.substring(0, text.offsetByCodePoints(0, Math.max(2, (size - 1) / 2)));
      for (int length = size - slips; length <= size + slips; length++) {
        query(
            byStart,
            row -> {
              String other = row.getString(1);
              int apart = distance.apply(text, other);
              if (apart > 0) {
                near.put(backwards ? StringUtils.reverse(other) : other, apart);
              }
            },
            length,
            backwards,
            start,
            start + Character.toString(Character.MAX_CODE_POINT));
      }
    }
    return near.entrySet().stream()
        .sorted(
            Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .limit(MOST_NEAR)
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  private Work work(ResultSet row) throws SQLException {
    String type = row.getString(2);
    Kind kind =
        switch (Objects.toString(type)) {
          case "tvSeries", "tvMiniSeries" -> Kind.SERIES;
          case "videoGame" -> Kind.GAME;
          default -> Kind.MOVIE;
        };
    String title = row.getString(3);
    String genres = row.getString(8);
    int votes = row.getInt(10);
    Film film =
        Film.outline(
            ImdbId.of(row.getInt(1)),
            title,
            (Integer) row.getObject(5),
            (Integer) row.getObject(6),
            kind,
            (Integer) row.getObject(7),
            genres == null ? null : genres.replace(",", ", "),
            (Double) row.getObject(9),
            votes == 0 ? null : votes,
            builtAt);
    return new Work(
        film,
        requireNonNullElse(row.getString(4), title),
        "tvSeries".equals(type),
        new HashSet<>());
  }

  @FunctionalInterface
  private interface RowReader {
    void read(ResultSet row) throws SQLException;
  }

  private void query(PreparedStatement query, RowReader reader, Object... values) {
    try {
      for (int index = 0; index < values.length; index++) {
        query.setObject(index + 1, values[index]);
      }
      try (ResultSet rows = query.executeQuery()) {
        while (rows.next()) {
          reader.read(rows);
        }
      }
    } catch (SQLException e) {
      throw damaged(file, e);
    }
  }

  static Problem damaged(Path file, SQLException e) {
    return Problem.usage(
        "The title index "
            + file
            + " cannot be read. Run \"cineload index\" again, or delete it. "
            + e.getMessage());
  }

  @Override
  public synchronized void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw damaged(file, e);
    }
  }
}
