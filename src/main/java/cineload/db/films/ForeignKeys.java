package cineload.db.films;

import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.Sql;

/**
 * The user's foreign keys to the table movie. They are looked up, since SQLite does not enforce
 * them here, and since one that cascades would delete the user's rows.
 */
public record ForeignKeys(Database database) {
  private static final String IN_SQLITE =
      """
      SELECT 'main', t.name, k."from", COALESCE(k."to", 'id')
      FROM sqlite_master t, pragma_foreign_key_list(t.name) k
      WHERE t.type = 'table' AND lower(k."table") = 'movie'
      """;
  private static final String IN_MYSQL =
      """
      SELECT table_schema, table_name, column_name, referenced_column_name
      FROM information_schema.key_column_usage
      WHERE table_schema = DATABASE() AND referenced_table_schema = DATABASE() AND referenced_table_name = 'movie'
      """;

  /** Conditions, each after AND, that hold for a film "m" that no key holds. */
  public String holdNot() {
    return String.join(
        "",
        database
            .sql(database.dialect() == Dialect.SQLITE ? IN_SQLITE : IN_MYSQL)
            .query(
                (row, n) ->
                    " AND NOT EXISTS (SELECT 1 FROM %s.%s own WHERE own.%s = m.%s)"
                        .formatted(
                            Sql.name(row.getString(1)),
                            Sql.name(row.getString(2)),
                            Sql.name(row.getString(3)),
                            Sql.name(row.getString(4))))
            .list());
  }
}
