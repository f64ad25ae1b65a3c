package cineload.correction;

import cineload.db.Database;
import cineload.film.Candidate;
import cineload.film.Film;
import cineload.imports.Entry;
import cineload.imports.Imports;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.title.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes one kind of choice for many rows, as one step that can be undone. */
public record BulkCorrection(
    Corrector corrector, Database database, Imports imports, Action action, String origin) {
  private static final int ROWS_AT_ONCE = 200;

  /** What is chosen for each row. */
  public enum Action {
    /** Accepts the row's film, or else its first candidate. A row with neither is left alone. */
    ACCEPT,
    SKIP
  }

  /** The stream must be grouped by import. */
  void apply(Stream<Entry> rows) {
    List<Entry> chunk = new ArrayList<>();
    rows.filter(row -> action == Action.SKIP || film(row).isPresent())
        .forEachOrdered(
            row -> {
              if (chunk.size() == ROWS_AT_ONCE
                  || (!chunk.isEmpty() && chunk.get(0).importId() != row.importId())) {
                correct(chunk);
              }
              chunk.add(row);
            });
    correct(chunk);
  }

  private void correct(List<Entry> chunk) {
    if (!chunk.isEmpty()) {
      corrector.correct(
          imports.get(chunk.get(0).importId()), chunk.stream().map(this::choice).toList(), origin);
      chunk.clear();
    }
  }

  /**
   * If the choice would take a film from any row that asks the same, it applies to this row only,
   * because the user has not seen the others.
   */
  private Corrector.Choice choice(Entry row) {
    Optional<String> film = action == Action.SKIP ? Optional.empty() : film(row);
    boolean othersHaveAnotherFilm =
        row.asked() != null
            && database.exists(
                RowSql.SELECT
                    + "1"
                    + RowSet.asking(List.of(Target.allRows(row.asked()).question()))
                        .and("o.imdb_id <> ?")
                        .sql(),
                film.orElse(""));
    return new Corrector.Choice(row, film.map(Question::byId), othersHaveAnotherFilm);
  }

  private static Optional<String> film(Entry row) {
    return Optional.ofNullable(row.film())
        .map(Film::imdbId)
        .or(() -> row.candidates().stream().findFirst().map(Candidate::imdbId));
  }
}
