package cineload.library;

import cineload.db.Database;
import cineload.db.Json;
import cineload.film.ImdbId;
import cineload.imports.RowSql;
import cineload.provider.index.IndexFile;
import cineload.title.Spelling;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/**
 * What someone has typed to find a film.
 *
 * @param words the typed words in plain letters, with misspelt ones corrected
 * @param ownTitles the matching titles from the user's lists or the index's translations, in plain
 *     letters, by IMDb id
 */
record SearchWords(String text, List<String> words, Map<String, String> ownTitles) {
  private static final int MOST_WORDS = 8;
  private static final int MOST_OWN_ROWS = 1000;
  private static final int SHORTEST_OWN_TITLE = 2;
  private static final int SHORTEST_MISSPELT = 5;
  private static final int LONG_ENOUGH_FOR_TWO_SLIPS = 9;
  private static final Set<String> SMALL_WORDS = Set.of("the", "a", "an", "and");

  static SearchWords of(String text, Database database, Optional<IndexFile> index) {
    List<String> typed =
        Stream.of(StringUtils.split(Spelling.clean(text)))
            .map(Spelling::letters)
            .filter(word -> !word.isEmpty() && ImdbId.find(text).isEmpty())
            .limit(MOST_WORDS)
            .toList();
    if (String.join("", typed).length() < SHORTEST_OWN_TITLE) {
      return new SearchWords(text, typed, Map.of());
    }
    CompletableFuture<List<String>> respelt =
        CompletableFuture.supplyAsync(
            () -> typed.stream().map(word -> respelt(word, database)).toList());
    Map<String, String> ownTitles = ownTitles(Spelling.clean(text), database);
    index.stream()
        .flatMap(titles -> titles.named(Set.of(Spelling.fold(text))).stream())
        .map(work -> work.film().imdbId())
        .filter(imdbId -> database.exists("SELECT 1 FROM movie_facet WHERE ImdbId = ?", imdbId))
        .forEach(imdbId -> ownTitles.put(imdbId, Spelling.letters(text)));
    return new SearchWords(text, ownTitles.isEmpty() ? respelt.join() : typed, ownTitles);
  }

  /** The words that a film must have. Articles and "and" are optional, unless there is no other. */
  List<String> needed() {
    List<String> telling = words.stream().filter(word -> !SMALL_WORDS.contains(word)).toList();
    return telling.isEmpty() ? words : telling;
  }

  boolean isWholeOwnTitle(String imdbId) {
    return Spelling.letters(text).equals(ownTitles.get(imdbId));
  }

  /**
   * Searches the titles in the user's rows. A row with an IMDb id has its title only in its cells.
   */
  private static Map<String, String> ownTitles(String text, Database database) {
    String titled =
        "CASE WHEN e.asked LIKE '{\"imdbId\"%' OR e.asked IS NULL THEN e.cells ELSE e.asked END";
    String wanted = Spelling.letters(text);
    List<String> patterns = likePatterns(text);
    Map<String, String> titles = new HashMap<>();
    database.scan(
        RowSql.SELECT
            + "o.imdb_id, "
            + titled
            + RowSql.ROWS
            + "WHERE ("
            + String.join(" OR ", Collections.nCopies(patterns.size(), titled + " LIKE ?"))
            + ") AND o.imdb_id IS NOT NULL LIMIT "
            + MOST_OWN_ROWS,
        row -> {
          String imdbId = row.getString(1);
          titlesIn(row.getString(2))
              .map(Spelling::letters)
              .filter(title -> title.contains(wanted))
              .forEach(
                  title ->
                      titles.merge(
                          imdbId, title, (one, other) -> one.equals(wanted) ? one : other));
        },
        patterns.toArray());
    return titles;
  }

  /**
   * SQLite ignores the case of ASCII letters only. So other letters are tried both in lower case
   * and in capitals, and at the start of a word they become a wildcard.
   */
  private static List<String> likePatterns(String text) {
    String lower =
        "%\":\"%"
            + text.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "%")
                .replaceAll("(?<![\\p{L}\\p{N}])[\\p{Ll}&&\\P{ASCII}]", "_")
            + "%";
    return StringUtils.isAsciiPrintable(lower)
        ? List.of(lower)
        : List.of(lower, lower.toUpperCase(Locale.ROOT));
  }

  private static Stream<String> titlesIn(String json) {
    return Json.read(json, JsonNode.class).properties().stream()
        .filter(field -> field.getKey().matches("(?i).*(titles?|name)"))
        .map(Map.Entry::getValue)
        .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value))
        .map(JsonNode::asText);
  }

  /**
   * Returns the word itself if any film has it, or else the commonest word that is one typo away
   * (two for a long word).
   */
  private static String respelt(String word, Database database) {
    if (word.length() < SHORTEST_MISSPELT
        || !StringUtils.isAlpha(word)
        || database.exists("SELECT 1 FROM movie_facet WHERE words LIKE ?", "%" + word + "%")) {
      return word;
    }
    DamerauLevenshteinDistance distance =
        new DamerauLevenshteinDistance(word.length() < LONG_ENOUGH_FOR_TWO_SLIPS ? 1 : 2);
    Map<String, Integer> similar = new TreeMap<>();
    // One typo leaves either the start or the end of a word unchanged.
    int kept = (word.length() - 1) / 2;
    String start = word.substring(0, Math.min(3, kept));
    String end = StringUtils.right(word, Math.min(3, kept));
    database.scan(
        "SELECT words FROM movie_facet WHERE words LIKE ? OR words LIKE ?",
        row ->
            Stream.of(StringUtils.split(row.getString(1)))
                .filter(other -> other.startsWith(start) || other.endsWith(end))
                .filter(
                    other ->
                        Math.abs(other.length() - word.length()) <= 2 && StringUtils.isAlpha(other))
                .forEach(other -> similar.merge(other, 1, Integer::sum)),
        "% " + start + "%",
        "%" + end + " %");
    return similar.entrySet().stream()
        .filter(other -> distance.apply(word, other.getKey()) > 0)
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(word);
  }
}
