package cineload.migration;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import cineload.config.Shipped;
import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.Sql;
import cineload.problem.Problem;
import java.nio.file.Files;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.ConnectionCallback;

/** Looks at the tables that a database has, and creates those of the present version. */
public record Schema(Database database) {
  public static final int VERSION = 3;
  private static final Logger LOG = LoggerFactory.getLogger(Schema.class);
  private static final Pattern VIEW =
      Pattern.compile("\\s*(?:CREATE|DROP) .*?VIEW (?:IF EXISTS )?(\\w+)");

  /** Each table, with columns by which it is known to be cineload's in any version that has it. */
  static final Map<String, Set<String>> TABLES =
      Map.ofEntries(
          Map.entry("movie", Set.of("imdbid", "sortname", "fetchedat", "raw")),
          Map.entry("movie_removed", Set.of("imdbid", "other_columns")),
          Map.entry("submission", Set.of("origin", "crashes")),
          Map.entry("import", Set.of("fingerprint", "layout")),
          Map.entry("entry", Set.of("import_id", "cells")),
          Map.entry("answer", Set.of("request", "fetched_at")),
          Map.entry("outcome", Set.of("question", "by_index")),
          Map.entry("correction", Set.of("origin", "state")),
          Map.entry("request_count", Set.of("utc_day")),
          Map.entry("delivery", Set.of("import_id", "stage")),
          Map.entry("movie_refresh", Set.of("imdbid", "asked_at")),
          Map.entry("movie_stale", Set.of("imdbid")),
          Map.entry("movie_facet", Set.of("imdbid", "directors", "words")),
          Map.entry("movie_seen", Set.of("imdbid", "last_day")),
          Map.entry("cineload", Set.of("schema_version")));

  /** They are for users' queries. cineload itself works without them. */
  static final Set<String> VIEWS =
      Set.of("movie_genre", "movie_country", "movie_language", "movie_person", "my_row", "my_film");

  /** The version of the tables; 0 if there are none. This changes nothing, and creates no file. */
  public int version() {
    return database.dialect() == Dialect.SQLITE && !Files.exists(database.file())
        ? 0
        : version(names());
  }

  int version(Set<String> names) {
    if (!names.contains("cineload")) {
      return 0;
    }
    checkOurs(Set.of("cineload"), TABLES);
    int version =
        requireNonNullElse(
            database
                .unprepared()
                .queryForObject("SELECT MAX(schema_version) FROM cineload", Integer.class),
            0);
    if (version > VERSION) {
      throw Problem.usage(
          "The database has schema version %d, but this cineload knows only version %d. Nothing was changed. Upgrade cineload, or give it another database."
              .formatted(version, VERSION));
    }
    return version;
  }

  /** The names of all tables and views. */
  Set<String> names() {
    String query =
        database.dialect() == Dialect.SQLITE
            ? "SELECT lower(name) FROM sqlite_master"
            : "SHOW TABLES";
    return Set.copyOf(database.unprepared().query(query, (row, number) -> row.getString(1)));
  }

  /** In lower case. */
  List<String> columns(String table) {
    return database
        .unprepared()
        .query(
            "SELECT * FROM `" + table + "` WHERE 1 = 0",
            none -> {
              List<String> names = new ArrayList<>();
              for (int column = 1; column <= none.getMetaData().getColumnCount(); column++) {
                names.add(none.getMetaData().getColumnName(column).toLowerCase(Locale.ROOT));
              }
              return names;
            });
  }

  /** Refuses a table that has the name of one of cineload's, but lacks its columns. */
  void checkOurs(Set<String> names, Map<String, Set<String>> ours) {
    ours.forEach(
        (table, columns) -> {
          if (names.contains(table) && !columns(table).containsAll(columns)) {
            throw Problem.usage(
                "The database has a table \"%1$s\" that is not cineload's. Nothing was changed. Give cineload another database, or move the table aside: ALTER TABLE %1$s RENAME TO %1$s_old;"
                    .formatted(table));
          }
        });
  }

  /** The statements of this engine's schema file. */
  List<String> statements() {
    return statements(database.dialect() == Dialect.SQLITE ? "schema.sqlite.sql" : "schema.sql");
  }

  static List<String> statements(String shipped) {
    return Stream.of(Sql.withoutComments(Shipped.text(shipped)).split(";", -1))
        .filter(step -> !step.isBlank())
        .toList();
  }

  /**
   * Creates what is missing. A view that works is left as it is, since it may be the user's own.
   */
  void create() {
    Set<String> working =
        names().stream().filter(name -> VIEWS.contains(name) && canRead(name)).collect(toSet());
    Set<String> present = names();
    run(
        statement -> {
          for (String step : statements()) {
            Matcher view = VIEW.matcher(step);
            if (!view.lookingAt()) {
              statement.execute(step);
            } else if (!working.contains(view.group(1))
                && (present.contains(view.group(1)) || step.contains("CREATE"))) {
              makeView(statement, view.group(1), step);
            }
          }
        });
  }

  private boolean canRead(String view) {
    try {
      return !columns(view).isEmpty();
    } catch (Problem broken) {
      return false;
    }
  }

  private static void makeView(Statement statement, String name, String step) {
    try {
      statement.execute(step);
    } catch (SQLException e) {
      LOG.warn(
          "The view {} was not made: {}. To have it, apply schema.sql by hand.",
          name,
          e.getMessage());
    }
  }

  @FunctionalInterface
  interface Steps {
    void runOn(Statement statement) throws SQLException;
  }

  /** On SQLite the steps are one transaction. MySQL commits each change to a table by itself. */
  void run(Steps steps) {
    ConnectionCallback<Boolean> all =
        connection -> {
          // A large table takes longer to alter than any other statement may.
          connection.setNetworkTimeout(Runnable::run, 0);
          connection.setAutoCommit(false);
          try (Statement statement = connection.createStatement()) {
            steps.runOn(statement);
          }
          connection.commit();
          return true;
        };
    database.unprepared().execute(all);
  }
}
