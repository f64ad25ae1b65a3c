package cineload.result;

import cineload.db.imports.Entry;
import cineload.db.imports.Import;
import cineload.film.Film;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row as the route "row-settled" sees it. The film is null unless the status is "loaded". */
public record SettledRow(
    int importId,
    String importName,
    int line,
    String correlationId,
    Map<String, String> cells,
    String status,
    String reason,
    @Nullable Film film) {
  static SettledRow of(Import in, Entry entry) {
    return new SettledRow(
        in.id(),
        in.name(),
        entry.row().line(),
        in.correlationId(),
        Collections.unmodifiableMap(entry.row().cells()),
        entry.status().word(),
        entry.reason(),
        entry.film());
  }
}
