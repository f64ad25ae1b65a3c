package cineload.library;

import static java.util.Objects.requireNonNull;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Paging;
import cineload.db.Sql;
import cineload.film.Film;
import cineload.imports.RowSql;
import cineload.movie.FilmColumn;
import cineload.problem.Problem;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds films, with what the user's lists say of them. */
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

  /** What there is to filter by, when there are so many films. */
  public record Menus(int films, Instant madeAt, Set<String> genres, Set<Integer> decades) {}

  private final Database database;
  private final InstantSource steady;
  private volatile Menus menus = new Menus(-1, Instant.MIN, Set.of(), Set.of());

  public Catalogue(Database database, InstantSource steady) {
    this.database = database;
    this.steady = steady;
  }

  /** Some of the films that a query finds, and how many it finds in all. */
  public record Found(int count, List<MyFilm> films) {}

  /** Each of the two takes a pass over all films, so they go side by side. */
  public Found page(FilmQuery query, int limit, int offset) {
    CompletableFuture<Integer> count = CompletableFuture.supplyAsync(() -> count(query));
    List<MyFilm> films = find(query, limit, offset);
    return new Found(count.join(), films);
  }

  private int count(FilmQuery query) {
    Selection selection = new Selection(query);
    return database.number("SELECT COUNT(*)" + selection.from(), selection.values.toArray());
  }

  public List<MyFilm> find(FilmQuery query, int limit, int offset) {
    Selection selection = new Selection(query);
    return withIds(
        database.texts(
            "SELECT f.ImdbId"
                + selection.from()
                + selection.order()
                + " LIMIT "
                + limit
                + " OFFSET "
                + offset,
            selection.orderedValues()));
  }

  /** All that a query finds, a chunk at a time, in the order of their ids. */
  public Supplier<List<MyFilm>> chunks(FilmQuery query) {
    Selection selection = new Selection(query);
    // Ids are taken many chunks at once, since each query has to work out a list's films anew.
    Iterator<List<String>> batches =
        Paging.<String>after(
                last ->
                    database.texts(
                        "SELECT f.ImdbId"
                            + selection.from()
                            + " AND f.ImdbId > ? ORDER BY f.ImdbId LIMIT "
                            + 100 * CHUNK,
                        Stream.concat(selection.values.stream(), Stream.of(last.orElse("")))
                            .toArray()))
            .flatMap(ids -> Sql.chunks(ids, CHUNK).stream())
            .iterator();
    return () -> batches.hasNext() ? withIds(batches.next()) : List.of();
  }

  public void each(FilmQuery query, Consumer<List<MyFilm>> handler) {
    Stream.generate(chunks(query)).takeWhile(chunk -> !chunk.isEmpty()).forEach(handler);
  }

  /** The years that have any viewing, the earliest first. */
  public List<Integer> yearsWatched() {
    Set<Integer> years = new TreeSet<>();
    database.scan(
        "SELECT days FROM movie_seen WHERE viewings > 0",
        row ->
            Stream.of(StringUtils.split(row.getString(1)))
                .forEach(day -> years.add(Integer.parseInt(day, 0, 4, 10))));
    return List.copyOf(years);
  }

  public List<MissingRows> missingRows() {
    return MissingRows.of(database);
  }

  public MyFilm get(String imdbId) {
    return withIds(List.of(imdbId)).stream()
        .findFirst()
        .orElseThrow(
            () -> new Problem(Problem.Cause.UNKNOWN, "There is no such film in the library."));
  }

  private List<MyFilm> withIds(List<String> imdbIds) {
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

  Map<String, Map<String, Double>> ratingsOfViewings(List<MyFilm> films) {
    return new History(database)
        .ratingsOfViewings(films.stream().map(each -> each.film().imdbId()).toList());
  }

  /** They take a pass over all films, and so are kept for a while if no film comes or goes. */
  public Menus menus() {
    int films = database.number("SELECT COUNT(*) FROM movie");
    if (films != menus.films || steady.instant().isAfter(menus.madeAt.plus(MENUS_LAST))) {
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
      menus = new Menus(films, steady.instant(), genres, decades);
    }
    return menus;
  }

  public Statistics statistics() {
    return Statistics.of(database);
  }
}
