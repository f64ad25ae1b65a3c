package cineload.migration;

import static java.util.Objects.requireNonNullElse;

import cineload.config.Shipped;
import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.Sql;
import cineload.problem.Problem;
import java.nio.file.Files;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.springframework.jdbc.core.ConnectionCallback;

/** Looks at the tables that a database has, and creates those of the present version. */
public record Schema(Database database) {
  public static final int VERSION = 3;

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
          Map.entry("kafka_offset", Set.of("partition_id", "next_offset")),
          Map.entry("request_count", Set.of("utc_day")),
          Map.entry("delivery", Set.of("import_id", "stage")),
          Map.entry("movie_refresh", Set.of("imdbid", "asked_at")),
          Map.entry("movie_stale", Set.of("imdbid")),
          Map.entry("movie_facet", Set.of("imdbid", "directors", "words")),
          Map.entry("movie_seen", Set.of("imdbid", "last_day")),
          Map.entry("cineload", Set.of("schema_version")));

  /** The version of the tables; 0 if there are none. This changes nothing, and creates no file. */
  public int version() {
    if (database.dialect() == Dialect.SQLITE && !Files.exists(database.file())) {
      return 0;
    }
    return inspect(this::checkedVersion);
  }

  /**
   * Runs a check on the names of the tables. Another process may be migrating meanwhile, so a check
   * that fails is repeated if the tables have changed.
   */
  <T> T inspect(Function<Set<String>, T> check) {
    Set<String> names = names();
    try {
      return check.apply(names);
    } catch (Problem problem) {
      if (names().equals(names)) {
        throw problem;
      }
      return inspect(check);
    }
  }

  private int checkedVersion(Set<String> names) {
    int version = version(names);
    if (version > 0) {
      return version;
    }
    // Empty tables without a version come from a first start that is running or was killed. Tables
    // with rows but no version come from an incomplete restore.
    checkOurs(names, TABLES);
    Optional<String> filled =
        TABLES.keySet().stream()
            .filter(
                table ->
                    names.contains(table)
                        && !database
                            .unprepared()
                            .queryForList("SELECT 1 FROM " + table + " LIMIT 1")
                            .isEmpty())
            .findFirst();
    version = version(names());
    if (version == 0 && filled.isPresent()) {
      throw Repair.incomplete("has rows in the table " + filled.get() + ", but no schema version");
    }
    return version;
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

  /** The names of a table's columns, in lower case. */
  List<String> columns(String table) {
    return List.copyOf(columnTypes(table).keySet());
  }

  /** The JDBC type of each column, by its name in lower case. */
  Map<String, Integer> columnTypes(String table) {
    return database
        .unprepared()
        .query(
            "SELECT * FROM `" + table + "` WHERE 1 = 0",
            none -> {
              Map<String, Integer> types = new LinkedHashMap<>();
              for (int column = 1; column <= none.getMetaData().getColumnCount(); column++) {
                types.put(
                    none.getMetaData().getColumnLabel(column).toLowerCase(Locale.ROOT),
                    none.getMetaData().getColumnType(column));
              }
              return types;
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

  /** Creates the tables that are missing. */
  void createTables() {
    run(
        statement -> {
          for (String step : statements()) {
            if (step.matches("(?s)\\s*(CREATE (TABLE|(UNIQUE )?INDEX)|INSERT) .*")) {
              statement.execute(step);
            }
          }
        });
  }

  /** Creates or replaces a view. Returns the database's error message if that fails. */
  Optional<String> createView(View view, boolean exists) {
    String create =
        statements().stream()
            .filter(step -> step.contains("VIEW " + view.sqlName() + " AS"))
            .findFirst()
            .orElseThrow();
    List<String> reasons = new ArrayList<>();
    run(
        statement -> {
          try {
            if (exists && database.dialect() == Dialect.MYSQL) {
              // Replace in one step, or an account that may only drop views would lose the view.
              statement.execute(create.replaceFirst("CREATE", "CREATE OR REPLACE"));
            } else {
              if (exists) {
                statement.execute("DROP VIEW IF EXISTS " + view.sqlName());
              }
              statement.execute(create);
            }
          } catch (SQLException e) {
            // Another process that starts now may have made it.
            if (exists || !Objects.toString(e.getMessage()).contains("already exists")) {
              reasons.add(StringUtils.substringBefore(e.getMessage(), " to user"));
            }
          }
        });
    return reasons.stream().findFirst();
  }

  @FunctionalInterface
  interface Steps {
    void runOn(Statement statement) throws SQLException;
  }

  /** On SQLite the steps are one transaction. MySQL commits each change to a table by itself. */
  void run(Steps steps) {
    ConnectionCallback<Boolean> all =
        connection -> {
          // Altering a large table may take longer than the usual timeout allows.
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
