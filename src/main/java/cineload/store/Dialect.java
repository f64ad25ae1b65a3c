package cineload.store;

import static java.util.stream.Collectors.joining;

import com.mysql.cj.jdbc.exceptions.PacketTooBigException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** What differs between the engines. */
enum Dialect {
  SQLITE("ON CONFLICT (%s) DO UPDATE SET", "excluded.`%s`"),
  // MariaDB lacks MySQL's newer row alias.
  MYSQL("ON DUPLICATE KEY UPDATE", "VALUES(`%s`)");

  private static final Set<Integer> SQLITE_BAD_VALUE = Set.of(18, 19, 20);
  private static final Set<Integer> MYSQL_BAD_VALUE =
      Set.of(1118, 1153, 1265, 1366, 1644, 3819, 4025);

  private final String onConflict;
  private final String newValue;

  Dialect(String onConflict, String newValue) {
    this.onConflict = onConflict;
    this.newValue = newValue;
  }

  /**
   * An insert that, for an existing key, updates the other columns. The key is the first column.
   *
   * @param keepValues whether a NULL leaves the old value in place
   */
  String upsert(String table, List<String> columns, boolean keepValues) {
    String updates =
        columns.stream()
            .skip(1)
            .map(
                column ->
                    (keepValues ? "`%1$s` = COALESCE(%2$s, `%1$s`)" : "`%s` = %s")
                        .formatted(column, newValue.formatted(column)))
            .collect(joining(", "));
    return "INSERT INTO %s (`%s`) VALUES %s %s %s"
        .formatted(
            table,
            String.join("`, `", columns),
            Sql.marks(columns),
            onConflict.formatted(columns.get(0)),
            updates);
  }

  /** Whether a statement failed because of a value in it, so that trying again would not help. */
  boolean rejectsValue(SQLException e) {
    if (this == SQLITE) {
      return SQLITE_BAD_VALUE.contains(e.getErrorCode());
    }
    return MYSQL_BAD_VALUE.contains(e.getErrorCode())
        || Objects.toString(e.getSQLState(), "").matches("2[23].*")
        || e instanceof PacketTooBigException;
  }

  String rename(String table) {
    return (this == SQLITE
            ? "ALTER TABLE %1$s RENAME TO %1$s_old;"
            : "RENAME TABLE %1$s TO %1$s_old;")
        .formatted(table);
  }
}
