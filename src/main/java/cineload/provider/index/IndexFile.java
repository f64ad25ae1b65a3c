package cineload.provider.index;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import cineload.film.Episode;
import cineload.film.Film;
import cineload.film.ImdbId;
import cineload.film.Kind;
import cineload.match.TitleIndex;
import cineload.match.WordFit;
import cineload.match.Work;
import cineload.problem.Problem;
import cineload.title.Spelling;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** One built index: a file of titles and, once that is built too, a file of episodes and people. */
public final class IndexFile implements TitleIndex, AutoCloseable {
  private static final int SHORTEST_NEAR = 4;
  private static final int LONG_ENOUGH_FOR_TWO_SLIPS = 9;
  private static final int MOST_NEAR = 10;
  private static final int MOST_BY_WORDS = 30;

  /** Each word is a condition in the query, and SQLite limits their number. */
  private static final int MOST_FURTHER_WORDS = 20;

  /**
   * The most works returned for one name. Matches by a translated title have a separate limit, so
   * that they cannot crowd out the others.
   */
  private static final int MOST_NAMESAKES = 30;

  private static final int MOST_BY_TRANSLATION = 8;
  private static final String LAST_CHARACTER = Character.toString(Character.MAX_CODE_POINT);

  /** The columns of the work "w", joined by tabs. No cell in IMDb's files can hold a tab. */
  private static final String WORK =
      "concat(w.votes, '\t', w.id, '\t', w.type, '\t', w.title, '\t', w.original, '\t', w.year, '"
          + "\t', w.end_year, '\t', w.minutes, '\t', w.genres, '\t', CAST(round(10 * w.rating) AS"
          + " INTEGER)";

  /**
   * Selects the works for the rows "n" of the table name. The second placeholder is their query.
   */
  private static final String BY_NAME =
      "SELECT %s, '\t', n.translated) AS line FROM (%s) n CROSS JOIN work w ON w.id = n.work";

  /** For an index built by cineload 2, whose table name has no year or votes. */
  private static final String NAMES_OF_VERSION_2 =
      "(SELECT key, COALESCE(w.year, 0) AS year, work, translated, w.votes FROM name JOIN work w"
          + " ON id = work)";

  private static final String AND_WORD =
      " AND EXISTS (SELECT 1 FROM word WHERE word = ? AND place = a.place)";
  private static final List<String> BY_WORD =
      wordQueries("a.word = ? AND a.place < ? AND a.year BETWEEN ? AND ?");
  private static final List<String> BY_START_OF_WORD = wordQueries("a.word BETWEEN ? AND ?");
  private static final String BY_START =
      "SELECT "
          + WORK
          + ") AS line FROM work w WHERE id IN (SELECT work FROM name WHERE key >= ? AND key < ?"
          + " LIMIT 5000) ORDER BY votes DESC LIMIT 100";
  private static final String BY_ID = "SELECT " + WORK + ") AS line FROM work w WHERE id = ?";
  private static final String EPISODES =
      "SELECT concat(id, '\t', season, '\t', number, '\t', name, '\t', year, '\t', minutes) FROM"
          + " episode WHERE series = ? AND ";

  private final PartFile titles;
  private final Optional<PartFile> extras;
  private final String region;
  private final int count;
  private final int latestYear;

  /** False for an index built by cineload 2, which has neither words nor local names. */
  private final boolean hasWords;

  private final String someNamesakes;
  private final String bestNamesakes;

  /**
   * @param region the region whose local names are wanted; empty for none
   */
  IndexFile(PartFile titles, Optional<PartFile> extras, String region) {
    this.titles = titles;
    this.extras = extras;
    this.region = region;
    count = NumberUtils.toInt(titles.texts("SELECT titles FROM about").get(0));
    latestYear = NumberUtils.toInt(String.join("", titles.texts("SELECT latest_year FROM about")));
    hasWords = titles.hasTable("word");
    String names =
        "SELECT work, translated FROM "
            + (hasWords ? "name" : NAMES_OF_VERSION_2)
            + " WHERE key = ?1 AND year BETWEEN ?2 AND ?3";
    String best =
        "SELECT * FROM (" + names + " AND translated = %d ORDER BY votes DESC, work LIMIT %d)";
    someNamesakes = BY_NAME.formatted(WORK, names) + " LIMIT " + (MOST_BY_TRANSLATION + 1);
    bestNamesakes =
        BY_NAME.formatted(
            WORK,
            best.formatted(0, MOST_NAMESAKES)
                + " UNION ALL "
                + best.formatted(1, MOST_BY_TRANSLATION));
  }

  /** The high bits of a work's place in the table word, which sort the best-known works first. */
  static long placeByVotes(int votes) {
    return (long) (Ratings.MOST_VOTES - votes) << (Integer.SIZE - 1);
  }

  /** When its titles were built. */
  public Instant builtAt() {
    return titles.builtAt();
  }

  public int titles() {
    return count;
  }

  public boolean hasEpisodes() {
    return !extra("SELECT 1 FROM episode LIMIT 1").isEmpty();
  }

  public boolean hasPeople() {
    return !extra("SELECT 1 FROM people LIMIT 1").isEmpty();
  }

  /** Reads the whole index, and throws a {@link Problem} if any of it is damaged. */
  public void verify() {
    titles.verify();
    extras.ifPresent(PartFile::verify);
  }

  @Override
  public int latestYear() {
    return latestYear;
  }

  @Override
  public List<Work> named(Set<String> keys, int firstYear, int lastYear) {
    Map<String, Work> works = new TreeMap<>();
    for (String key : keys) {
      // Most names have few works, and those need no sorting.
      List<String> found = titles.texts(someNamesakes, key, firstYear, lastYear);
      if (found.size() > MOST_BY_TRANSLATION) {
        found = titles.texts(bestNamesakes, key, firstYear, lastYear);
      }
      for (String row : found) {
        Work read = work(row);
        Work work = works.computeIfAbsent(read.film().imdbId(), id -> read);
        if (row.endsWith("1")) {
          work.translations().add(key);
        }
      }
    }
    return List.copyOf(works.values());
  }

  @Override
  public List<Work> withWords(List<String> words, int leastVotes, int firstYear, int lastYear) {
    if (words.isEmpty()) {
      return List.of();
    }
    // The longest word is likely to be the rarest.
    List<String> sorted = new ArrayList<>(words);
    sorted.sort(Comparator.comparingInt(word -> -word.length()));
    return byWords(
        BY_WORD,
        List.of(sorted.get(0), placeByVotes(leastVotes - 1), firstYear, lastYear),
        sorted.subList(1, sorted.size()));
  }

  /** Like {@link #withWords}, but the last word may be unfinished. */
  private List<Work> withTypedWords(List<String> words) {
    if (words.isEmpty()) {
      return List.of();
    }
    String last = words.get(words.size() - 1);
    return byWords(
        BY_START_OF_WORD, List.of(last, last + LAST_CHARACTER), words.subList(0, words.size() - 1));
  }

  /**
   * The best-known works that the queries find by one word, and that have the further words too.
   */
  private List<Work> byWords(List<String> queries, List<Object> values, List<String> further) {
    int count = Math.min(further.size(), MOST_FURTHER_WORDS);
    List<Object> all = new ArrayList<>(values);
    all.addAll(further.subList(0, count));
    return hasWords ? works(queries.get(count), all.toArray()) : List.of();
  }

  /** The queries for a condition on the row "a" of the table word, by number of further words. */
  private static List<String> wordQueries(String condition) {
    return IntStream.rangeClosed(0, MOST_FURTHER_WORDS)
        .mapToObj(
            further ->
                "SELECT %s) AS line FROM word a CROSS JOIN work w ON w.id = a.place & 0x7FFFFFFF WHERE %s%s ORDER BY a.place LIMIT %d"
                    .formatted(WORK, condition, AND_WORD.repeat(further), MOST_BY_WORDS))
        .toList();
  }

  /** Finds works for typed text: by whole title, start of a title, some words, or with a typo. */
  public List<Work> search(String text) {
    String key = Spelling.fold(text);
    return Stream.of(
            named(Set.of(key)),
            works(BY_START, key, key + LAST_CHARACTER),
            withTypedWords(WordFit.significant(text)),
            named(near(key)))
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public Optional<Work> byId(String imdbId) {
    return works(BY_ID, ImdbId.number(imdbId)).stream().findFirst();
  }

  @Override
  public Film withCredits(Film outline) {
    long id = ImdbId.number(outline.imdbId());
    List<String> people =
        extra(
            "SELECT concat(directors, '\t', writers, '\t', actors) AS line FROM people WHERE work ="
                + " ?",
            id);
    List<String> local =
        hasWords && !region.isEmpty()
            ? titles.texts(
                "SELECT title FROM local WHERE work = ? AND region = ? ORDER BY rank LIMIT 1",
                id,
                region)
            : List.of();
    if (people.isEmpty() && local.isEmpty()) {
      return outline;
    }
    Fields names = new Fields(people.isEmpty() ? "\t\t" : people.get(0));
    return outline.withCredits(
        names.text(0), names.text(1), names.text(2), local.isEmpty() ? null : local.get(0));
  }

  @Override
  public List<Episode> episodes(String seriesId, String key) {
    return episodes(extra(EPISODES + "key = ?", ImdbId.number(seriesId), key));
  }

  @Override
  public List<Episode> episodes(String seriesId, int season, int number) {
    return episodes(
        extra(EPISODES + "season = ? AND number = ?", ImdbId.number(seriesId), season, number));
  }

  private static List<Episode> episodes(List<String> rows) {
    return rows.stream()
        .map(Fields::new)
        .map(
            row ->
                new Episode(
                    row.id(0),
                    row.number(1),
                    row.number(2),
                    row.text(3),
                    row.number(4),
                    row.number(5)))
        .toList();
  }

  @Override
  public int lastSeason(String seriesId) {
    return NumberUtils.toInt(
        String.join(
            "",
            extra("SELECT MAX(season) FROM episode WHERE series = ?", ImdbId.number(seriesId))));
  }

  /** A typo leaves the start or the end of a title intact, so both are looked up. */
  @Override
  public Set<String> near(String key) {
    int size = key.codePointCount(0, key.length());
    int slips = size < LONG_ENOUGH_FOR_TWO_SLIPS ? 1 : 2;
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(slips);
    Map<String, Integer> near = new HashMap<>();
    for (boolean backwards : size < SHORTEST_NEAR ? new boolean[0] : new boolean[] {false, true}) {
      String text = backwards ? StringUtils.reverse(key) : key;
      String start = text.substring(0, text.offsetByCodePoints(0, Math.max(2, (size - 1) / 2)));
      for (String other :
          titles.texts(
              "SELECT key FROM near WHERE size IN (?1 - ?2, ?1 - 1, ?1, ?1 + 1, ?1 + ?2) AND"
                  + " backwards = ?3 AND key >= ?4 AND key < ?5 LIMIT 20000",
              size,
              slips,
              backwards,
              start,
              start + LAST_CHARACTER)) {
        int apart = distance.apply(text, other);
        if (apart > 0) {
          near.put(backwards ? StringUtils.reverse(other) : other, apart);
        }
      }
    }
    return near.entrySet().stream()
        .sorted(
            Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .limit(MOST_NEAR)
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  /** The well-known works of each person who has this name. */
  public Collection<List<Film>> worksOfNamesakes(String name) {
    return extra(
            "SELECT concat(person, '\t', work) FROM known_for WHERE name = ?",
            Spelling.letters(name))
        .stream()
        .map(Fields::new)
        .collect(
            groupingBy(
                row -> row.id(0),
                Collectors.flatMapping(row -> byId(row.id(1)).map(Work::film).stream(), toList())))
        .values();
  }

  private List<String> extra(String query, Object... values) {
    return extras.isEmpty() ? List.of() : extras.get().texts(query, values);
  }

  private List<Work> works(String query, Object... values) {
    return titles.texts(query, values).stream().map(this::work).toList();
  }

  private Work work(String row) {
    Fields fields = new Fields(row);
    String type = Objects.toString(fields.text(2));
    Kind kind =
        switch (type) {
          case "tvSeries", "tvMiniSeries" -> Kind.SERIES;
          case "videoGame" -> Kind.GAME;
          default -> Kind.MOVIE;
        };
    String title = requireNonNull(fields.text(3));
    String genres = fields.text(8);
    Integer tenths = fields.number(9);
    Film film =
        Film.outline(
            fields.id(1),
            title,
            requireNonNullElse(fields.text(4), title),
            fields.number(5),
            fields.number(6),
            kind,
            fields.number(7),
            genres == null ? null : genres.replace(",", ", "),
            tenths == null ? null : tenths / 10.0,
            row.startsWith("0") ? null : fields.number(0),
            builtAt());
    return new Work(film, type.equals("tvSeries"), new HashSet<>());
  }

  /** The columns that a query has joined with tabs. An empty one is NULL. */
  private static final class Fields {
    private final String[] texts;

    Fields(String row) {
      texts = row.split("\t", -1);
    }

    @Nullable String text(int column) {
      return texts[column].isEmpty() ? null : texts[column];
    }

    @Nullable Integer number(int column) {
      return texts[column].isEmpty() ? null : Integer.valueOf(texts[column]);
    }

    String id(int column) {
      return ImdbId.of(Long.parseLong(texts[column]));
    }
  }

  @Override
  public void close() {
    titles.close();
    extras.ifPresent(PartFile::close);
  }
}
