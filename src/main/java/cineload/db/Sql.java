package cineload.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Builds the parts of statements that depend on how many values there are. */
public final class Sql {
  private Sql() {}

  /** A list of parameters for IN. With no values, the list matches nothing. */
  public static String marks(Collection<?> values) {
    return values.isEmpty() ? "(NULL)" : "(" + StringUtils.repeat("?", ",", values.size()) + ")";
  }

  /** A list for IN and NOT IN. SQL forbids an empty list, so no ids give (0), which is no id. */
  public static String ids(Collection<Integer> ids) {
    return ids.isEmpty()
        ? "(0)"
        : ids.stream().map(Object::toString).collect(joining(",", "(", ")"));
  }

  /** A list for IN, of constants as the tables spell them. */
  public static String words(Collection<? extends Enum<?>> constants) {
    return constants.stream().map(Sql::word).collect(joining("','", "('", "')"));
  }

  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  public static <E extends Enum<E>> E constant(Class<E> type, String word) {
    return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
  }

  /** Splits the values into chunks of at most this size, for statements that take a list. */
  public static <T> List<List<T>> chunks(List<T> values, int size) {
    return IntStream.iterate(0, from -> from < values.size(), from -> from + size)
        .mapToObj(from -> values.subList(from, Math.min(values.size(), from + size)))
        .toList();
  }

  /** Escapes text for a LIKE pattern whose ESCAPE character is "!". */
  public static String literal(String text) {
    return text.replaceAll("[!%_]", "!$0");
  }

  public static String withoutComments(String statements) {
    return statements.replaceAll("('[^']*')|--.*", "$1");
  }

  /** Quotes the name of a table or a column, in a way that both SQLite and MySQL accept. */
  public static String name(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  /**
   * Like {@link ResultSet#getString}, which takes SQLite's driver twice as long. The column must be
   * text, so cast a date to CHAR first.
   */
  public static @Nullable String text(ResultSet row, int column) throws SQLException {
    byte[] bytes = row.getBytes(column);
    return bytes == null ? null : new String(bytes, UTF_8);
  }

  public static @Nullable String text(ResultSet row, String column) throws SQLException {
    return text(row, row.findColumn(column));
  }

  /** The text in a column that is never NULL. */
  public static String requiredText(ResultSet row, int column) throws SQLException {
    return requireNonNull(text(row, column));
  }

  public static String requiredText(ResultSet row, String column) throws SQLException {
    return requireNonNull(text(row, column));
  }

  public static @Nullable Integer integer(ResultSet row, String column) throws SQLException {
    return row.getObject(column) instanceof Number number
        ? Integer.valueOf(number.intValue())
        : null;
  }

  public static @Nullable Double decimal(ResultSet row, int column) throws SQLException {
    return row.getObject(column) instanceof Number number
        ? Double.valueOf(number.doubleValue())
        : null;
  }

  public static @Nullable LocalDate day(ResultSet row, int column) throws SQLException {
    String text = text(row, column);
    return text == null ? null : day(text);
  }

  /** The date at the start of ISO text. This runs for every row, so it avoids the slower parser. */
  public static LocalDate day(String text) {
    return LocalDate.of(
        Integer.parseInt(text, 0, 4, 10),
        Integer.parseInt(text, 5, 7, 10),
        Integer.parseInt(text, 8, 10, 10));
  }

  public static @Nullable Object[] row(@Nullable Object... values) {
    return values;
  }
}
