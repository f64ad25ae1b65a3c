package cineload.store;

import static java.util.Objects.requireNonNull;

import cineload.config.Shipped;
import cineload.problem.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;

/** Applies schema.sql, after making sure that it would touch no table of anyone else's. */
final class Schema {
  static final int VERSION = 1;

  /** Each table, with columns by which it is known to be cineload's. */
  private static final Map<String, Set<String>> TABLES =
      Map.of(
          "movie", Set.of("imdbid", "sortname", "fetchedat", "raw"),
          "import", Set.of("fingerprint", "recorded_line"),
          "entry", Set.of("lookup_id", "cells"),
          "lookup", Set.of("question", "stride"),
          "answer", Set.of("request", "fetched_at"),
          "request_count", Set.of("utc_day"),
          "filed", Set.of("filed_at"),
          "cineload", Set.of("schema_version"));

  private final JdbcTemplate jdbc;
  private final Dialect dialect;

  Schema(JdbcTemplate jdbc, Dialect dialect) {
    this.jdbc = jdbc;
    this.dialect = dialect;
  }

  void apply() {
    if (!isInPlace()) {
      for (String statement : Shipped.text("schema.sql").replaceAll("--.*", "").split(";", -1)) {
        if (!statement.isBlank()) {
          execute(statement);
        }
      }
    }
    if (dialect == Dialect.SQLITE) {
      execute("PRAGMA journal_mode = WAL");
    }
  }

  /** Another process that starts at the same moment can get in the way, once. */
  private void execute(String statement) {
    try {
      jdbc.execute(statement);
    } catch (DataAccessException perhapsARace) {
      jdbc.execute(statement);
    }
  }

  /** Whether all is there. Refuses a newer schema and a table that is not cineload's. */
  boolean isInPlace() {
    List<String> present =
        jdbc
            .query(
                dialect == Dialect.SQLITE ? "SELECT lower(name) FROM sqlite_master" : "SHOW TABLES",
                (row, number) -> row.getString(1))
            .stream()
            .filter(TABLES::containsKey)
            .toList();
    int version = 0;
    if (present.contains("cineload")) {
      checkOurs("cineload");
      version = Sql.number(jdbc, "SELECT MAX(schema_version) FROM cineload");
    }
    if (version > VERSION) {
      throw Problem.usage(
          ("The database has schema version %d, but this cineload knows only version %d. Nothing"
                  + " was changed. Upgrade cineload, or give it another database.")
              .formatted(version, VERSION));
    }
    present.forEach(this::checkOurs);
    return version == VERSION && present.size() == TABLES.size();
  }

  private void checkOurs(String table) {
    String[] columns =
        jdbc.queryForRowSet("SELECT * FROM `" + table + "` WHERE 1 = 0")
            .getMetaData()
            .getColumnNames();
    Set<String> names = new HashSet<>();
    Stream.of(columns).forEach(column -> names.add(column.toLowerCase(Locale.ROOT)));
    if (!names.containsAll(requireNonNull(TABLES.get(table)))) {
      throw Problem.usage(
          ("The database has a table \"%s\" that is not cineload's. Nothing was changed. Give"
                  + " cineload another database, or move the table aside: %s")
              .formatted(table, dialect.rename(table)));
    }
  }
}
