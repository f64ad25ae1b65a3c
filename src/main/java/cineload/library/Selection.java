package cineload.library;

import cineload.db.Json;
import cineload.db.Sql;
import cineload.film.ImdbId;
import cineload.movie.Facets;
import cineload.title.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A {@link FilmQuery} as SQL, without its list filters. The table movie_facet is "f", movie_seen is
 * "s" and movie is "m".
 */
final class Selection {
  private static final String LIKE = " LIKE ? ESCAPE '!'";

  /** SQLite and MySQL both skip an outer join that the query does not use. */
  private final StringBuilder sql =
      new StringBuilder(
          "SELECT f.ImdbId FROM movie_facet f LEFT JOIN movie_seen s ON s.ImdbId = f.ImdbId LEFT"
              + " JOIN movie m ON m.ImdbId = f.ImdbId WHERE 1 = 1");

  private final List<Object> values = new ArrayList<>();

  Selection(FilmQuery query, SearchWords search) {
    addWords(search);
    query.conditions().forEach(each -> add(each.filter(), each.value(), query));
    sql.append(" ORDER BY ");
    switch (query.order()) {
      case MATCH -> orderByMatch(search);
      case TITLE -> {}
      case YEAR -> append("f.Year DESC, ");
      case RATING -> append("f.ImdbRating DESC, ");
      case MINE -> append("s.rating DESC, ");
      case WATCHED -> append("s.last_day DESC, ");
      case ADDED -> append("m.id DESC, ");
    }
    sql.append("f.SortName, f.Year, f.ImdbId");
  }

  String sql() {
    return sql.toString();
  }

  Object[] values() {
    return values.toArray();
  }

  private void add(Filter filter, String value, FilmQuery query) {
    String name = Json.write(value);
    switch (filter) {
      case Q, LIST, NOT_IN, SORT -> {}
      case GENRE -> and("f.genres" + LIKE, holding(name));
      case PERSON ->
          and(
              "f.directors%1$s OR f.writers%1$s OR f.actors%1$s".formatted(LIKE),
              holding(name),
              holding(name),
              holding(name));
      // Names that differ only in an accent are counted apart, so they are filtered apart too.
      case DIRECTOR -> and("INSTR(f.directors /*! COLLATE utf8mb4_bin */, ?) > 0", name);
      case ACTOR -> and("INSTR(f.actors /*! COLLATE utf8mb4_bin */, ?) > 0", name);
      case DECADE -> and("f.Year - ? BETWEEN 0 AND 9", Integer.valueOf(value));
      case RUNTIME -> and("f.RunTime <= ?", Integer.valueOf(value));
      case RATING -> and("f.ImdbRating >= ?", Double.valueOf(value));
      case MINE -> and("s.rating >= ?", Double.valueOf(value));
      case RATED -> and("ROUND(s.rating) = ?", Integer.valueOf(value));
      case SEEN -> and(value.equals("yes") ? "s.ImdbId IS NOT NULL" : "s.ImdbId IS NULL");
      case WATCHED -> and("s.days LIKE ?", ViewingDays.pattern(value));
      case REWATCH ->
          and(
              (value.equals("yes") ? "s.rewatch_days" : "s.first_days") + " LIKE ?",
              ViewingDays.pattern(query.value(Filter.WATCHED)));
      case TYPE ->
          and(
              value.equals("movie")
                  ? "COALESCE(f.Type, 'movie') = 'movie'"
                  : "f.Type IN ('series', 'episode')");
    }
  }

  /**
   * A film matches if each word is in its title, starts a word of a name, or is its year. It also
   * matches if the words start its title when spaces are ignored, or if they match its title in one
   * of the user's lists.
   */
  private void addWords(SearchWords search) {
    Optional<String> id = ImdbId.find(search.text());
    if (id.isPresent()) {
      and("f.ImdbId = ?", id.get());
    } else if (search.words().isEmpty() && !search.text().isBlank()) {
      and("f.SortName" + LIKE, holding(Spelling.plain(search.text().strip())));
    } else if (!search.words().isEmpty()) {
      append(" AND (f.words LIKE ? OR ", " " + String.join("", search.words()) + "%");
      appendIn(search.ownTitles().keySet());
      append(" OR (1 = 1");
      for (String word : search.needed()) {
        append(" AND (f.words LIKE ? OR f.SortName LIKE ?", "% " + word + "%", "%" + word + "%");
        if (word.matches("\\d{4}")) {
          append(" OR f.Year = ?", Integer.valueOf(word));
        }
        Spelling.words(word).stream()
            .filter(alike -> !alike.equals(word))
            .forEach(alike -> append(" OR f.words LIKE ?", "% " + alike + " %"));
        append(")");
      }
      append("))");
    }
  }

  /**
   * A whole title or a director's whole name comes first, then the start of a title, then a part.
   */
  private void orderByMatch(SearchWords search) {
    if (search.words().isEmpty()) {
      return;
    }
    String typed = String.join(" ", search.words());
    String title = typed.replaceFirst("(?<=.) (18|19|20)\\d\\d$", "");
    append("(");
    Stream.of(typed, title)
        .flatMap(each -> Stream.of(Spelling.letters(each), Facets.titleKey(each)))
        .distinct()
        .forEach(key -> append("f.words LIKE ? OR ", "% " + Facets.WHOLE + key + " %"));
    appendIn(search.ownTitles().keySet().stream().filter(search::isWholeOwnTitle).toList());
    append(
        ") DESC, f.words LIKE ? DESC, f.SortName LIKE ? DESC, f.ImdbVotes DESC, ",
        " " + Spelling.letters(title) + "%",
        holding(search.needed().get(0)));
  }

  private void appendIn(Collection<String> imdbIds) {
    append(imdbIds.isEmpty() ? "1 = 0" : "f.ImdbId IN " + Sql.marks(imdbIds), imdbIds.toArray());
  }

  private void and(String condition, Object... itsValues) {
    append(" AND (" + condition + ")", itsValues);
  }

  private void append(String text, Object... itsValues) {
    sql.append(text);
    Collections.addAll(values, itsValues);
  }

  private static String holding(String text) {
    return "%" + Sql.literal(text) + "%";
  }
}
