package cineload.provider.index;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cineload.match.TitleKeys;
import cineload.match.WordFit;
import cineload.problem.Problem;
import cineload.title.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.input.TeeInputStream;
import org.apache.commons.lang3.StringUtils;

/** Builds the first file of the index: every work but the episodes, with all its names. */
final class TitlesBuilder {
  /** The votes that a work needs to be found by typo or by words. This keeps both tables small. */
  private static final int VOTES_FOR_SEARCH = 50;

  /**
   * The tables name and word repeat a work's year and votes, so that they can be filtered without a
   * join. There, an unknown year is 0.
   */
  private static final String TABLES =
      """
      CREATE TABLE work (id INTEGER PRIMARY KEY, type TEXT, title TEXT, original TEXT, year INTEGER,
        end_year INTEGER, minutes INTEGER, genres TEXT, rating REAL, votes INTEGER);
      CREATE TABLE name (key TEXT, year INTEGER, work INTEGER, translated INTEGER, votes INTEGER,
        PRIMARY KEY (key, year, work)) WITHOUT ROWID;
      CREATE TABLE near (size INTEGER, backwards INTEGER, key TEXT, PRIMARY KEY (size, backwards, key)) WITHOUT ROWID;
      CREATE TABLE local (work INTEGER, region TEXT, rank INTEGER, title TEXT, PRIMARY KEY (work, region, rank)) WITHOUT ROWID;
      CREATE TABLE word (word TEXT, place INTEGER, year INTEGER, PRIMARY KEY (word, place)) WITHOUT ROWID;
      CREATE TEMPORARY TABLE unsorted_near (key TEXT, backwards TEXT);
      CREATE TEMPORARY TABLE unsorted_word (word TEXT, place INTEGER, year INTEGER)
      """;

  /** Names are sorted in parts to save disk space. These are the first keys of the parts. */
  private static final List<String> PARTS = List.of("", "e", "m", "t");

  private static final String SORTING_A_PART =
      """
      INSERT OR IGNORE INTO name SELECT key, COALESCE(year, 0), work, translated, votes
      FROM unsorted_%1$s CROSS JOIN work ON id = work ORDER BY 1, 2, 3, 4;
      DROP TABLE unsorted_%1$s;
      """;

  private static final String SORTING =
      """
      INSERT OR IGNORE INTO near SELECT length(key), 0, key FROM unsorted_near ORDER BY 1, 3;
      INSERT OR IGNORE INTO near SELECT length(key), 1, backwards FROM unsorted_near ORDER BY 1, 3;
      INSERT OR IGNORE INTO word SELECT word, place, COALESCE(year, 0) FROM unsorted_word ORDER BY 1, 2;
      CREATE TABLE about AS SELECT COUNT(*) AS titles, MAX(CASE WHEN votes > 0 THEN year END) AS latest_year FROM work
      """;

  private final DatasetSource source;
  private final Ratings ratings;
  private final IdSet kept;
  private final DraftFile.Insert works;
  private final NavigableMap<String, DraftFile.Insert> names = new TreeMap<>();
  private final DraftFile.Insert nearNames;
  private final DraftFile.Insert localNames;
  private final DraftFile.Insert words;

  private TitlesBuilder(DatasetSource source, Ratings ratings, IdSet kept, DraftFile draft)
      throws SQLException {
    this.source = source;
    this.ratings = ratings;
    this.kept = kept;
    draft.run(TABLES);
    works = draft.insert("INSERT OR REPLACE INTO work VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (String part : PARTS) {
      draft.run(
          "CREATE TEMPORARY TABLE unsorted_"
              + part
              + " (key TEXT, work INTEGER, translated INTEGER)");
      names.put(part, draft.insert("INSERT INTO unsorted_" + part + " VALUES (?, ?, ?)"));
    }
    nearNames = draft.insert("INSERT INTO unsorted_near VALUES (?, ?)");
    localNames = draft.insert("INSERT OR IGNORE INTO local VALUES (?, ?, ?, ?)");
    words = draft.insert("INSERT INTO unsorted_word VALUES (?, ?, ?)");
  }

  /**
   * Fills an empty file, and returns the ids of the works in it.
   *
   * @param basics gets a copy of title.basics, from which the episodes take their names later
   */
  static IdSet build(DatasetSource source, Ratings ratings, Path basics, Path file)
      throws SQLException {
    IdSet kept = new IdSet();
    try (DraftFile draft = new DraftFile(file, source.watcher())) {
      new TitlesBuilder(source, ratings, kept, draft).readAll(basics);
      draft.sort(PARTS.stream().map(SORTING_A_PART::formatted).collect(joining()) + SORTING);
    }
    return kept;
  }

  private void readAll(Path basics) throws SQLException {
    source.read(
        Dataset.BASICS,
        () -> new TeeInputStream(source.open(Dataset.BASICS), Files.newOutputStream(basics), true),
        id -> true,
        this::addWork);
    if (kept.isEmpty()) {
      throw Problem.badFile(Dataset.BASICS.fileName() + " lists no titles.");
    }
    source.read(Dataset.AKAS, kept::contains, this::addOtherTitle);
  }

  private void addWork(Dataset.Cells line) throws SQLException {
    String title = line.text(2);
    if (title == null || line.texts().get(1).equals("tvEpisode")) {
      return;
    }
    int id = line.id();
    int votes = ratings.votes(id);
    String original = title.equals(line.text(3)) ? null : line.text(3);
    kept.add(id);
    works.add(
        id,
        line.text(1),
        title,
        original,
        line.number(5),
        line.number(6),
        line.number(7),
        line.text(8),
        ratings.rating(id),
        votes);
    Set<String> keys = new HashSet<>(TitleKeys.keys(title));
    if (original != null) {
      keys.addAll(TitleKeys.keys(original));
    }
    for (String key : keys) {
      addName(key, id, votes, false);
    }
    if (votes >= VOTES_FOR_SEARCH) {
      for (String word : WordFit.significant(title + " " + Objects.toString(original, ""))) {
        words.add(word, IndexFile.placeByVotes(votes) | id, line.number(5));
      }
    }
  }

  private void addOtherTitle(Dataset.Cells line) throws SQLException {
    int votes = ratings.votes(line.id());
    String title = line.texts().get(2);
    addName(Spelling.fold(title), line.id(), votes, true);
    // The title that IMDb shows in a region comes first. Working titles and the like are left out.
    String types = Objects.toString(line.text(5), "");
    if (votes > 0 && line.text(3) != null && (types.isEmpty() || types.contains("imdbDisplay"))) {
      localNames.add(line.id(), line.text(3), types.isEmpty(), title);
    }
  }

  private void addName(String key, int id, int votes, boolean translated) throws SQLException {
    if (key.isEmpty()) {
      return;
    }
    requireNonNull(names.floorEntry(key)).getValue().add(key, id, translated);
    if (votes >= VOTES_FOR_SEARCH) {
      nearNames.add(key, StringUtils.reverse(key));
    }
  }
}
