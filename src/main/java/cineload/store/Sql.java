package cineload.store;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import cineload.match.Status;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Builds the parts of statements that depend on how many values there are. */
final class Sql {
  private Sql() {}

  static String marks(Collection<?> values) {
    return "(" + StringUtils.repeat("?", ",", values.size()) + ")";
  }

  /** A list for IN. It is never empty, and no id is 0. */
  static String ids(Collection<Integer> ids) {
    return ids.isEmpty()
        ? "(0)"
        : ids.stream().map(Object::toString).collect(joining(",", "(", ")"));
  }

  static String states(Collection<Status> states) {
    return states.stream().map(Status::word).collect(joining("','", "('", "')"));
  }

  static @Nullable Object[] row(@Nullable Object... values) {
    return values;
  }

  static int number(JdbcTemplate jdbc, String query, Object... arguments) {
    return requireNonNullElse(jdbc.queryForObject(query, Integer.class, arguments), 0);
  }

  static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
    long millis = row.getLong(column);
    return row.wasNull() ? null : Instant.ofEpochMilli(millis);
  }
}
