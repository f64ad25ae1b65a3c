package cineload.read;

import cineload.read.choice.Roles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Caches {@link Columns} by column names, which may vary from row to row in JSON and Markdown. */
final class ColumnsByRow {
  private static final int MOST_KEPT = 32;

  private final Roles roles;
  private final Map<List<String>, Columns> known = new HashMap<>();

  ColumnsByRow(Roles roles) {
    this.roles = roles;
  }

  Columns of(Row row) {
    if (known.size() > MOST_KEPT) {
      known.clear();
    }
    return known.computeIfAbsent(
        List.copyOf(row.cells().keySet()), names -> new Columns(names, roles));
  }
}
