package cineload.read;

import java.util.List;

/** Finds each row's columns. Rows of JSON and Markdown differ, but mostly resemble the last. */
final class ColumnsByRow {
  private final ColumnChoice choice;
  private Columns last;

  ColumnsByRow(ColumnChoice choice) {
    this.choice = choice;
    this.last = new Columns(List.of(), choice);
  }

  Columns of(Row row) {
    List<String> names = List.copyOf(row.cells().keySet());
    if (!names.equals(last.names)) {
      last = new Columns(names, choice);
    }
    return last;
  }
}
