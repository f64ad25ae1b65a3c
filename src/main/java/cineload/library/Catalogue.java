package cineload.library;

import static java.util.Objects.requireNonNull;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import cineload.film.Film;
import cineload.film.ImdbId;
import cineload.imports.Imports;
import cineload.imports.RowSql;
import cineload.movie.FilmColumn;
import cineload.provider.index.IndexFolder;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds films in the library, together with the user's ratings and viewings. */
public final class Catalogue {
  private static final int MOST_ROWS = 500;
  private static final int CHUNK = 500;
  private static final Duration MENUS_LAST = Duration.ofMinutes(1);

  /** A row that has a film. */
  public record Appearance(
      int importId,
      String list,
      int line,
      boolean current,
      boolean replaced,
      @Nullable Double myRating,
      @Nullable String ratedOn,
      @Nullable String watchedOn) {}

  /** The values that the catalogue's filters offer, and the film count when they were read. */
  public record Menus(
      int films, Instant madeAt, Set<String> genres, Set<Integer> decades, List<Integer> years) {}

  private final Database database;
  private final InstantSource steady;
  private final ListedFilms listed;
  private final IndexFolder index;
  private volatile Menus menus = new Menus(-1, Instant.MIN, Set.of(), Set.of(), List.of());

  public Catalogue(Database database, Imports imports, IndexFolder index, InstantSource steady) {
    this.index = index;
    this.database = database;
    this.steady = steady;
    listed = new ListedFilms(database, imports);
  }

  /** The films that a query finds, in its order. Their details are read when they are wanted. */
  public final class Found {
    private final long[] ids;

    private Found(long[] ids) {
      this.ids = ids;
    }

    public int count() {
      return ids.length;
    }

    public List<MyFilm> films(int limit, int offset) {
      return withIds(Arrays.stream(ids).skip(offset).limit(limit).mapToObj(ImdbId::of).toList());
    }
  }

  public Found find(FilmQuery query) {
    // The films and the lists each take a pass over a table, so they are read side by side.
    CompletableFuture<LongStream> films = CompletableFuture.supplyAsync(() -> select(query));
    LongPredicate inLists = listed.test(query);
    return new Found(films.join().filter(inLists).toArray());
  }

  private LongStream select(FilmQuery query) {
    String words = String.join(" ", query.values(Filter.Q));
    Selection selection =
        new Selection(
            query,
            SearchWords.of(words, database, words.isEmpty() ? Optional.empty() : index.current()));
    LongStream.Builder ids = LongStream.builder();
    database.scan(
        selection.sql(), row -> ids.add(ImdbId.number(row.getString(1))), selection.values());
    return ids.build();
  }

  /** Returns a query's films a chunk at a time, in IMDb id order unless it names an order. */
  public Supplier<List<MyFilm>> chunks(FilmQuery query) {
    Found found = find(query);
    if (query.order() == FilmQuery.Order.MATCH) {
      Arrays.sort(found.ids);
    }
    Iterator<List<MyFilm>> chunks =
        IntStream.iterate(0, offset -> offset < found.count(), offset -> offset + CHUNK)
            .mapToObj(offset -> found.films(CHUNK, offset))
            .filter(films -> !films.isEmpty())
            .iterator();
    return () -> chunks.hasNext() ? chunks.next() : List.of();
  }

  public void each(FilmQuery query, Consumer<List<MyFilm>> handler) {
    Stream.generate(chunks(query)).takeWhile(chunk -> !chunk.isEmpty()).forEach(handler);
  }

  /** The years that have any viewing, the earliest first. */
  public List<Integer> yearsWatched() {
    Set<Integer> years = new TreeSet<>();
    database.scan(
        "SELECT days FROM movie_seen WHERE viewings > 0",
        row -> ViewingDays.years(row.getString(1)).forEach(years::add));
    return List.copyOf(years);
  }

  public List<MissingRows> missingRows() {
    return missingRows("");
  }

  /** Returns the missing rows that have a viewing in this year, or all if the year is empty. */
  public List<MissingRows> missingRows(String year) {
    return MissingRows.of(database, year);
  }

  /** The films that have taken this film's place in the rows that were corrected. */
  public List<MyFilm> replacementsOf(String imdbId) {
    return withIds(
        database.texts(
            RowSql.SELECT
                + "DISTINCT o.imdb_id FROM outcome former CROSS JOIN entry e ON e.question ="
                + " former.question"
                + RowSql.IMPORT
                + RowSql.OUTCOME
                + "WHERE former.imdb_id = ? AND o.imdb_id <> former.imdb_id LIMIT 20",
            imdbId));
  }

  /** Those of these films that the library has, in the same order. */
  public List<MyFilm> withIds(List<String> imdbIds) {
    Map<String, MyFilm> found = new HashMap<>();
    database
        .sql(
            "SELECT "
                + FilmColumn.SELECT
                + ", s.details AS history, s.rating FROM movie m LEFT JOIN movie_seen s ON s.ImdbId"
                + " = m.ImdbId WHERE m.ImdbId IN "
                + Sql.marks(imdbIds),
            imdbIds.toArray())
        .query(
            row -> {
              Film film = FilmColumn.read(row);
              String history = row.getString("history");
              found.put(
                  film.imdbId(),
                  new MyFilm(
                      film,
                      history != null,
                      Sql.decimal(row, row.findColumn("rating")),
                      history == null ? List.of() : Json.read(history, Viewing.LIST)));
            });
    return imdbIds.stream()
        .filter(found::containsKey)
        .map(id -> requireNonNull(found.get(id)))
        .toList();
  }

  /** The rows that have a film, those of the newest imports first. */
  public List<Appearance> appearances(String imdbId) {
    return database
        .sql(
            RowSql.SELECT
                + "i.id, i.name, e.line, e.rating, e.rated_on, NULLIF(SUBSTR(e.viewings, -10), ''),"
                + " "
                + RowSql.IS_CURRENT
                + " AS is_current, i.replaced_by IS NOT NULL"
                + RowSql.ROWS_OF_OUTCOMES
                + "WHERE o.imdb_id = ? ORDER BY is_current DESC, i.id DESC, e.line LIMIT ?",
            imdbId,
            MOST_ROWS)
        .query(
            (row, n) ->
                new Appearance(
                    row.getInt(1),
                    row.getString(2),
                    row.getInt(3),
                    row.getBoolean(7),
                    row.getBoolean(8),
                    Sql.decimal(row, 4),
                    row.getString(5),
                    row.getString(6)))
        .list();
  }

  /** The ratings that were given together with a viewing, by film and then by day. */
  public Map<String, Map<String, Double>> ratingsOfViewings(List<MyFilm> films) {
    return new History(database)
        .ratingsOfViewings(films.stream().map(each -> each.film().imdbId()).toList());
  }

  /** The menus are cached for a minute, or until the number of films changes. */
  public Menus menus() {
    int films = database.number("SELECT COUNT(*) FROM movie");
    if (films != menus.films || steady.instant().isAfter(menus.madeAt.plus(MENUS_LAST))) {
      CompletableFuture<List<Integer>> years = CompletableFuture.supplyAsync(this::yearsWatched);
      Set<String> lists = new HashSet<>();
      Set<Integer> decades = new TreeSet<>(Comparator.reverseOrder());
      database.scan(
          "SELECT genres, Year FROM movie_facet",
          row -> {
            lists.add(row.getString(1));
            decades.add(row.getInt(2) / 10 * 10);
          });
      decades.remove(0);
      Set<String> genres = new TreeSet<>();
      lists.forEach(list -> genres.addAll(Json.read(list, Json.NAMES)));
      menus = new Menus(films, steady.instant(), genres, decades, years.join());
    }
    return menus;
  }

  public Statistics statistics() {
    return Statistics.of(database);
  }

  public YearStatistics statistics(int year) {
    return new YearStatistics(database, year);
  }
}
