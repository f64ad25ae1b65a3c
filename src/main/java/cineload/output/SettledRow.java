package cineload.output;

import cineload.film.Film;
import cineload.imports.Cells;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.title.Question;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A row as the route "row-settled" sees it. The film is null unless the status is "loaded". */
public record SettledRow(
    int importId,
    String importName,
    int line,
    String correlationId,
    @Nullable String title,
    @Nullable Integer year,
    @Nullable String imdbId,
    Cells cells,
    String status,
    String reason,
    @Nullable Film film) {
  static SettledRow of(Import in, Entry entry, String correlationId) {
    Optional<Question> asked = Optional.ofNullable(entry.asked());
    return new SettledRow(
        in.id(),
        in.name(),
        entry.row().line(),
        correlationId,
        asked.map(Question::title).filter(title -> !title.isEmpty()).orElse(null),
        asked.map(Question::year).orElse(null),
        asked.map(Question::imdbId).orElse(null),
        new Cells(entry.row(), in.layout().header()),
        entry.status().reported().word(),
        entry.reason(),
        entry.film());
  }
}
