package cineload.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A row of the movie table, without its NULLs. Values are text or numbers. */
public record Movie(Map<MovieColumn, Object> values) {
  public String text(MovieColumn column) {
    return Objects.toString(values.get(column), "");
  }

  /** Such as "Heat (1995), tt0113277". */
  public String label() {
    String year = text(MovieColumn.YEAR);
    return text(MovieColumn.TITLE)
        + (year.isEmpty() ? "" : " (" + year + ")")
        + ", "
        + text(MovieColumn.ID);
  }

  /** A value for each column, in their order. */
  public List<@Nullable Object> cells() {
    List<@Nullable Object> cells = new ArrayList<>(MovieColumn.ALL.size());
    MovieColumn.ALL.forEach(column -> cells.add(values.get(column)));
    return cells;
  }
}
