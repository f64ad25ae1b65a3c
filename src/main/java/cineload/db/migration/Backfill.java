package cineload.db.migration;

import cineload.db.Database;
import cineload.db.Keys;
import cineload.db.films.Films;
import cineload.db.imports.Diaries;
import cineload.db.imports.Imports;
import cineload.film.Film;
import cineload.read.diary.DiaryChoice;
import java.time.Clock;
import java.util.List;

/**
 * Fills in what version 2 derives from films and rows, which SQL cannot. It commits as it goes, and
 * begins again after a kill.
 */
record Backfill(Database database) {
  void runIfDue() {
    if (database.number("SELECT backfill_due FROM cineload") == 0) {
      return;
    }
    Films films = new Films(database, Clock.systemUTC());
    for (List<Film> chunk = films.after("");
        !chunk.isEmpty();
        chunk = films.after(chunk.get(chunk.size() - 1).imdbId())) {
      films.deriveFacets(chunk.stream().map(Film::imdbId).toList());
    }
    Imports imports = new Imports(database, Clock.systemUTC());
    Diaries diaries = new Diaries(database);
    for (int id : database.numbers("SELECT id FROM import WHERE list_key = ''")) {
      imports
          .find(id)
          .ifPresent(
              of -> {
                diaries.read(of, DiaryChoice.NONE);
                database.update(
                    "UPDATE import SET list_key = ? WHERE id = ?", Keys.ofList(of.name()), id);
              });
    }
    database.update("UPDATE cineload SET backfill_due = 0");
  }
}
