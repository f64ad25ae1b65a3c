package cineload.library;

import cineload.db.Json;
import cineload.db.Sql;
import cineload.film.ImdbId;
import cineload.imports.RowSql;
import cineload.title.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A {@link FilmQuery} as SQL, in which the table movie_facet is "f". */
final class Selection {
  private static final int MOST_WORDS = 8;
  private static final String LIKE = " LIKE ? ESCAPE '!'";

  private static final String LISTED =
      "(SELECT o.imdb_id" + RowSql.ROWS + "WHERE e.import_id = ? AND o.imdb_id IS NOT NULL)";

  private final FilmQuery query;
  private final StringBuilder where = new StringBuilder(" WHERE 1 = 1");
  private final List<String> words;

  /** The values of {@link #from}. */
  final List<Object> values = new ArrayList<>();

  Selection(FilmQuery query) {
    this.query = query;
    Optional<String> id = ImdbId.find(query.words());
    String plain = id.isPresent() ? "" : Spelling.plain(Spelling.clean(query.words()));
    List<String> all =
        Stream.of(StringUtils.split(plain))
            .map(Spelling::letters)
            .filter(word -> !word.isEmpty())
            .toList();
    words = all.subList(0, Math.min(all.size(), MOST_WORDS));
    id.ifPresent(imdbId -> and(true, "f.ImdbId = ?", imdbId));
    and(words.isEmpty() && !plain.isEmpty(), "f.SortName" + LIKE, holding(plain));
    andWords();
    query.inImports().forEach(importId -> and(true, "f.ImdbId IN " + LISTED, importId));
    query.notInImports().forEach(importId -> and(true, "f.ImdbId NOT IN " + LISTED, importId));
    and(query.watched() != 0, "s.days LIKE ?", "%" + query.watched() + "-__-__%");
    and(
        query.type() != FilmQuery.Type.ANY,
        query.type() == FilmQuery.Type.MOVIE
            ? "COALESCE(m.Type, 'movie') = 'movie'"
            : "m.Type IN ('series', 'episode')");
    and(!query.genre().isEmpty(), "f.genres" + LIKE, holding(Json.write(query.genre())));
    String person = holding(Json.write(query.person()));
    and(
        !query.person().isEmpty(),
        "(f.directors%1$s OR f.writers%1$s OR f.actors%1$s)".formatted(LIKE),
        person,
        person,
        person);
    and(query.decade() != 0, "f.Year BETWEEN ? AND ?", query.decade(), query.decade() + 9);
    and(query.runTime() != 0, "f.RunTime <= ?", query.runTime());
    and(query.rating() != 0, "f.ImdbRating >= ?", query.rating());
    and(query.myRating() != 0, "s.rating >= ?", query.myRating());
    and(
        query.seen() != FilmQuery.Seen.ANY,
        query.seen() == FilmQuery.Seen.YES ? "s.ImdbId IS NOT NULL" : "s.ImdbId IS NULL");
  }

  /**
   * Each word is anywhere in the title, starts a word of a name, or is the year. Or all of them
   * together start the title, however that is spaced. A title may have "&" for "and".
   */
  private void andWords() {
    List<String> needed =
        words.stream().filter(word -> words.size() == 1 || !word.equals("and")).toList();
    List<Object> patterns = new ArrayList<>(List.of(" " + String.join("", words) + "%"));
    for (String word : needed) {
      Collections.addAll(
          patterns,
          "% " + word + "%",
          "%" + word + "%",
          word.matches("[0-9]{4}") ? Integer.parseInt(word) : -1);
    }
    and(
        !needed.isEmpty(),
        "(f.words LIKE ? OR "
            + StringUtils.repeat(
                "(f.words LIKE ? OR f.SortName LIKE ? OR f.Year = ?)", " AND ", needed.size())
            + ")",
        patterns.toArray());
  }

  private void and(boolean wanted, String condition, Object... itsValues) {
    if (wanted) {
      where.append(" AND ").append(condition);
      Collections.addAll(values, itsValues);
    }
  }

  private static String holding(String text) {
    return "%" + Sql.literal(text) + "%";
  }

  /** From FROM to the last condition. Both engines leave out an outer join that nothing uses. */
  String from() {
    return " FROM movie_facet f LEFT JOIN movie_seen s ON s.ImdbId = f.ImdbId LEFT JOIN movie m ON"
        + " m.ImdbId = f.ImdbId"
        + where;
  }

  /** The values of {@link #from} and then of {@link #order}. */
  Object[] orderedValues() {
    if (query.order() != FilmQuery.Order.MATCH || words.isEmpty()) {
      return values.toArray();
    }
    String all = String.join("", words);
    String title = all.replaceFirst("(?<=.)(18|19|20)[0-9]{2}$", "");
    return Stream.concat(
            values.stream(),
            Stream.of(
                " " + all + " %",
                " " + title + " %",
                " the" + title + " %",
                " " + title + "%",
                holding(words.get(0))))
        .toArray();
  }

  String order() {
    return " ORDER BY "
        + switch (query.order()) {
          case MATCH ->
              words.isEmpty()
                  ? ""
                  : "(f.words LIKE ? OR f.words LIKE ? OR f.words LIKE ?) DESC, f.words LIKE ?"
                      + " DESC, f.SortName LIKE ? DESC, f.ImdbVotes DESC, ";
          case TITLE -> "";
          case YEAR -> "f.Year DESC, ";
          case RATING -> "f.ImdbRating DESC, ";
          case MINE -> "s.rating DESC, ";
          case WATCHED -> "s.last_day DESC, ";
          case ADDED -> "m.id DESC, ";
        }
        + "f.SortName, f.Year, f.ImdbId";
  }
}
