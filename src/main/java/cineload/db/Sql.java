package cineload.db;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Builds the parts of statements that depend on how many values there are. */
public final class Sql {
  private Sql() {}

  /** A list of parameters for IN; with no values, a list that nothing is in. */
  public static String marks(Collection<?> values) {
    return values.isEmpty() ? "(NULL)" : "(" + StringUtils.repeat("?", ",", values.size()) + ")";
  }

  /** A list for IN and NOT IN. It is never empty, and no id is 0. */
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

  public static @Nullable Object[] row(@Nullable Object... values) {
    return values;
  }
}
