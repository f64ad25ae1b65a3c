package cineload.provider.index;

import static java.util.Objects.requireNonNullElse;

import cineload.problem.Problem;
import cineload.title.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.apache.commons.io.FileUtils;

/** Builds the second file of the index: the episodes and the people of the works that are rated. */
final class ExtrasBuilder {
  /** The votes that a series needs for its episodes to be indexed. */
  private static final int VOTES_FOR_EPISODES = 50;

  /** The votes that a work needs to be suggested on a person's page. */
  private static final int VOTES_FOR_SUGGESTIONS = 1000;

  private static final int MOST_DIRECTORS = 12;
  private static final int MOST_WRITERS = 3;
  private static final int MOST_ACTORS = 4;
  private static final Set<String> ON_SCREEN = Set.of("actor", "actress", "self");

  private static final String TABLES =
      """
      CREATE TABLE episode (series INTEGER, id INTEGER, season INTEGER, number INTEGER, name TEXT,
        key TEXT, year INTEGER, minutes INTEGER, PRIMARY KEY (series, id)) WITHOUT ROWID;
      CREATE TABLE people (work INTEGER PRIMARY KEY, directors TEXT, writers TEXT, actors TEXT);
      CREATE TABLE known_for (name TEXT, person INTEGER, work INTEGER,
        PRIMARY KEY (name, person, work)) WITHOUT ROWID;
      CREATE TEMPORARY TABLE numbered (id INTEGER PRIMARY KEY, series INTEGER, season INTEGER, number INTEGER);
      CREATE TEMPORARY TABLE named (id INTEGER PRIMARY KEY, name TEXT, key TEXT, year INTEGER, minutes INTEGER);
      CREATE TEMPORARY TABLE credit (work INTEGER, role TEXT, person INTEGER, place INTEGER,
        PRIMARY KEY (work, role, person)) WITHOUT ROWID;
      CREATE TEMPORARY TABLE known (work INTEGER PRIMARY KEY);
      CREATE TEMPORARY TABLE person (id INTEGER PRIMARY KEY, name TEXT, letters TEXT)
      """;

  private static final String SORTING_EPISODES =
      """
      INSERT INTO episode SELECT series, id, season, number, name, key, year, minutes
      FROM numbered LEFT JOIN named USING (id) ORDER BY 1, 2;
      DROP TABLE named;
      DROP TABLE numbered
      """;

  private static final String SORTING_PEOPLE =
      """
      INSERT INTO people SELECT work,
        group_concat(name, ', ' ORDER BY place) FILTER (WHERE role = 'd'),
        group_concat(name, ', ' ORDER BY place) FILTER (WHERE role = 'w'),
        group_concat(name, ', ' ORDER BY place) FILTER (WHERE role = 'a')
            FROM credit CROSS JOIN person ON person.id = person GROUP BY work;
      INSERT OR IGNORE INTO known_for SELECT letters, person, work
      FROM known CROSS JOIN credit USING (work) CROSS JOIN person ON person.id = person ORDER BY 1, 2, 3
      """;

  private final DatasetSource source;
  private final Ratings ratings;
  private final IdSet works;
  private final DraftFile draft;
  private final IdSet people = new IdSet();
  private final List<Dataset> absent = new ArrayList<>();

  private ExtrasBuilder(DatasetSource source, Ratings ratings, IdSet works, DraftFile draft) {
    this.source = source;
    this.ratings = ratings;
    this.works = works;
    this.draft = draft;
  }

  /** Fills an empty file, and returns the datasets that were not there. */
  static List<Dataset> build(
      DatasetSource source, Ratings ratings, IdSet works, Path basics, Path file)
      throws SQLException {
    try (DraftFile draft = new DraftFile(file, source.watcher())) {
      draft.run(TABLES);
      ExtrasBuilder builder = new ExtrasBuilder(source, ratings, works, draft);
      builder.readEpisodes(basics);
      FileUtils.deleteQuietly(basics.toFile());
      draft.sort(SORTING_EPISODES);
      builder.readPeople();
      draft.sort(SORTING_PEOPLE);
      return builder.absent;
    }
  }

  private void readEpisodes(Path basics) throws SQLException {
    IdSet episodes = new IdSet();
    DraftFile.Insert numbered = draft.insert("INSERT OR REPLACE INTO numbered VALUES (?, ?, ?, ?)");
    readIfThere(
        Dataset.EPISODE,
        id -> true,
        line -> {
          for (int series : line.ids(1)) {
            if (ratings.votes(series) >= VOTES_FOR_EPISODES) {
              episodes.add(line.id());
              numbered.add(line.id(), series, line.number(2), line.number(3));
            }
          }
        });
    if (episodes.isEmpty()) {
      return;
    }
    DraftFile.Insert named = draft.insert("INSERT OR REPLACE INTO named VALUES (?, ?, ?, ?, ?)");
    source.read(
        Dataset.BASICS,
        () -> Files.newInputStream(basics),
        episodes::contains,
        line -> {
          String name = line.texts().get(2).startsWith("Episode #") ? null : line.text(2);
          named.add(
              line.id(),
              name,
              name == null ? null : Spelling.fold(name),
              line.number(5),
              line.number(7));
        });
  }

  private void readPeople() throws SQLException {
    IntPredicate rated = id -> works.contains(id) && ratings.votes(id) > 0;
    DraftFile.Insert credits =
        draft.insert(
            "INSERT OR IGNORE INTO credit (work, role, place, person) VALUES (?, ?, ?, ?)");
    DraftFile.Insert known = draft.insert("INSERT OR IGNORE INTO known VALUES (?)");
    readIfThere(
        Dataset.CREW,
        rated,
        line -> {
          if (ratings.votes(line.id()) >= VOTES_FOR_SUGGESTIONS) {
            known.add(line.id());
          }
          addCredits(credits, line.id(), "d", line.ids(1), MOST_DIRECTORS);
          addCredits(credits, line.id(), "w", line.ids(2), MOST_WRITERS);
        });
    readIfThere(
        Dataset.PRINCIPALS,
        rated,
        line -> {
          int place = requireNonNullElse(line.number(1), Integer.MAX_VALUE);
          if (place <= MOST_ACTORS && ON_SCREEN.contains(line.texts().get(3))) {
            for (int person : line.ids(2)) {
              people.add(person);
              credits.add(line.id(), "a", place, person);
            }
          }
        });
    DraftFile.Insert names = draft.insert("INSERT OR REPLACE INTO person VALUES (?, ?, ?)");
    readIfThere(
        Dataset.NAMES,
        people::contains,
        line -> names.add(line.id(), line.text(1), Spelling.letters(line.texts().get(1))));
  }

  private void addCredits(
      DraftFile.Insert credits, int work, String role, List<Integer> persons, int most)
      throws SQLException {
    for (int place = 0; place < Math.min(most, persons.size()); place++) {
      people.add(persons.get(place));
      credits.add(work, role, place, persons.get(place));
    }
  }

  private void readIfThere(Dataset dataset, IntPredicate wanted, Dataset.Sink sink)
      throws SQLException {
    try {
      source.read(dataset, wanted, sink);
    } catch (Problem problem) {
      if (problem.kind() != Problem.Cause.UNKNOWN) {
        throw problem;
      }
      absent.add(dataset);
    }
  }
}
