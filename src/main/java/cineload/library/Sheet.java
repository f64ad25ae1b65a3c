package cineload.library;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A table to write out, read from the database a chunk at a time.
 *
 * @param chunks each call gives the next chunk of rows, and an empty one at the end
 */
public record Sheet(List<String> header, Supplier<List<List<@Nullable Object>>> chunks) {

  /** The heading for a user's column. It gets the prefix "given_" if it looks like cineload's. */
  public static String heading(String column) {
    return column.matches("(?i)(given_)*omdb_.*") ? "given_" + column : column;
  }

  /** The user's column that has this heading, unless the heading is one of cineload's. */
  public static Optional<String> column(String heading) {
    return heading.matches("(?i)omdb_.*")
        ? Optional.empty()
        : Optional.of(heading.replaceFirst("^given_(?=(?i)(given_)*omdb_)", ""));
  }

  /** The rows. They can be read once. */
  Iterable<List<@Nullable Object>> rows() {
    return ReadAhead.items(chunks);
  }
}
