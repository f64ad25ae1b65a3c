package cineload.library;

import cineload.db.Database;
import cineload.film.ImdbId;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** Tells which films a list holds. The last few lists are cached until their rows change. */
final class ListedFilms {
  private static final int LISTS_KEPT = 8;

  private record Version(int importId, long revision) {}

  private final Database database;
  private final Imports imports;
  private final Map<Version, long[]> kept = new ConcurrentHashMap<>();

  ListedFilms(Database database, Imports imports) {
    this.database = database;
    this.imports = imports;
  }

  /** Returns a test of an IMDb id's number against the query's list and import filters. */
  LongPredicate test(FilmQuery query) {
    LongPredicate all = query.importId() == 0 ? any -> true : holds(imports.get(query.importId()));
    for (String list : query.values(Filter.LIST)) {
      all = all.and(holds(list));
    }
    for (String list : query.values(Filter.NOT_IN)) {
      all = all.and(holds(list).negate());
    }
    return all;
  }

  private LongPredicate holds(String list) {
    return holds(imports.get(imports.newestWithFilms(imports.getList(list))));
  }

  private LongPredicate holds(Import of) {
    if (kept.size() > LISTS_KEPT) {
      kept.clear();
    }
    long[] films =
        kept.computeIfAbsent(
            new Version(of.id(), of.revision()),
            any ->
                RowSet.halves(of).map(this::films).flatMapToLong(half -> half).sorted().toArray());
    return film -> Arrays.binarySearch(films, film) >= 0;
  }

  private LongStream films(RowSet rows) {
    LongStream.Builder films = LongStream.builder();
    database.scan(
        RowSql.SELECT + "o.imdb_id" + rows.and("o.imdb_id IS NOT NULL").sql(),
        row -> films.add(ImdbId.number(row.getString(1))));
    return films.build();
  }
}
