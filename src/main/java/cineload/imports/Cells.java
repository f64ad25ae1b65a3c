package cineload.imports;

import cineload.read.Row;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row's cells as a user's route sees them. Remembers the unknown columns that were asked for. */
public final class Cells extends AbstractMap<String, String> {
  private final Map<String, String> byColumn;
  private final List<String> header;
  private final Set<String> unknown = new ConcurrentSkipListSet<>();

  /** A JSON row may lack a column of the header. Such a column is not reported as unknown. */
  public Cells(Row row, List<String> header) {
    byColumn = Collections.unmodifiableMap(row.cells());
    this.header = header;
  }

  @Override
  public @Nullable String get(Object column) {
    String cell = byColumn.get(column);
    if (cell == null && column instanceof String name && !header.contains(name)) {
      unknown.add(name);
    }
    return cell;
  }

  @Override
  public Set<Map.Entry<String, String>> entrySet() {
    return byColumn.entrySet();
  }

  public Set<String> unknownColumns() {
    return unknown;
  }

  public List<String> columns() {
    return Stream.concat(header.stream(), byColumn.keySet().stream()).distinct().toList();
  }
}
