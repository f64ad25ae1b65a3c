package cineload.movie;

import static java.util.stream.Collectors.joining;

import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.Sql;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Detects the user's own data on a film: values in added columns, and foreign keys to movie. */
public record UserAdditions(Database database) {
  /**
   * Finds foreign keys to movie. Relying on the database would not do: SQLite does not enforce them
   * here, and a key that cascades would delete the user's rows.
   */
  private static final String KEYS_IN_SQLITE =
      """
      SELECT t.name, k."from", COALESCE(k."to", 'id')
      FROM sqlite_master t, pragma_foreign_key_list(t.name) k
      WHERE t.type = 'table' AND lower(k."table") = 'movie'
      """;

  private static final String KEYS_IN_MYSQL =
      """
      SELECT table_name, column_name, referenced_column_name
      FROM information_schema.key_column_usage
      WHERE table_schema = DATABASE() AND referenced_table_schema = DATABASE()
        AND referenced_table_name = 'movie'
      """;

  /** Both column queries leave out generated columns, which hold nothing that the user entered. */
  private static final String COLUMNS_IN_SQLITE =
      "SELECT name, dflt_value FROM pragma_table_info('movie')";

  private static final String COLUMNS_IN_MYSQL =
      """
      SELECT column_name, column_default FROM information_schema.columns
      WHERE table_schema = DATABASE() AND table_name = 'movie'
        AND COALESCE(generation_expression, '') = ''
      """;

  private record Column(String name, @Nullable String defaultValue) {}

  /** A condition that holds for the film "m" if the user has added nothing to it. */
  public String none() {
    return Stream.of(List.of("1 = 1"), noKeyHolds(), columnsAreUnfilled())
        .flatMap(List::stream)
        .collect(joining(" AND "));
  }

  private List<String> noKeyHolds() {
    return database
        .sql(isSqlite() ? KEYS_IN_SQLITE : KEYS_IN_MYSQL)
        .query(
            (row, n) ->
                "NOT EXISTS (SELECT 1 FROM %s own WHERE own.%s = m.%s)"
                    .formatted(
                        Sql.name(row.getString(1)),
                        Sql.name(row.getString(2)),
                        Sql.name(row.getString(3))))
        .list();
  }

  private List<String> columnsAreUnfilled() {
    return database
        .sql(isSqlite() ? COLUMNS_IN_SQLITE : COLUMNS_IN_MYSQL)
        .query((row, n) -> new Column(row.getString(1), row.getString(2)))
        .list()
        .stream()
        .filter(column -> !column.name.equals("id") && !FilmColumn.STORED.contains(column.name))
        .map(this::hasItsDefault)
        .toList();
  }

  /** MySQL cannot compare with a default that is an expression, so such a column must be NULL. */
  private String hasItsDefault(Column column) {
    String value = "m." + Sql.name(column.name);
    if (column.defaultValue == null || (!isSqlite() && column.defaultValue.contains("("))) {
      return value + " IS NULL";
    }
    return isSqlite()
        ? value + " IS (" + column.defaultValue + ")"
        : value + " <=> DEFAULT(" + value + ")";
  }

  private boolean isSqlite() {
    return database.dialect() == Dialect.SQLITE;
  }
}
