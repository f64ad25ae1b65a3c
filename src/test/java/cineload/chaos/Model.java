package cineload.chaos;

import static java.util.stream.Collectors.joining;

import cineload.fixture.FakeOmdb;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the library should hold, given the files, corrections, undos and forgets so far. */
final class Model {
  /** The first file has all of these, and is never forgotten. */
  private static final int SHARED = 60;

  private static final int FIRST_CORRECTED = 5_000_000;

  /** A row. Its film is 0 if nothing should be found. */
  record Row(String title, int film, int rating) {}

  /** A title that the user has corrected; to no film, if it is skipped. */
  record Correction(String title, int film) {}

  final Map<String, List<Row>> files = new LinkedHashMap<>();
  private final Deque<Correction> corrections = new ArrayDeque<>();
  private final Random random;
  private int made;
  private int lastTitle = SHARED;
  private int lastCorrected = FIRST_CORRECTED;

  Model(Random random) {
    this.random = random;
  }

  /** Adds a file of new titles and shared ones, and gives its name. */
  String addFile() {
    IntStream titles =
        made == 0
            ? IntStream.rangeClosed(1, SHARED)
            : IntStream.range(0, 5 + random.nextInt(50))
                .map(any -> random.nextInt(3) == 0 ? 1 + random.nextInt(SHARED) : ++lastTitle);
    String name = "list" + ++made + ".csv";
    files.put(
        name,
        titles
            .mapToObj(
                number ->
                    number % 10 == 0
                        ? new Row("Nowhere" + number, 0, 0)
                        : new Row(FakeOmdb.title(number), number, random.nextInt(11)))
            .toList());
    return name;
  }

  int filesMade() {
    return made;
  }

  String text(String name) {
    return files.get(name).stream()
        .map(row -> row.title + "," + (row.rating == 0 ? "" : row.rating))
        .collect(joining("\n", "Title,My rating /10\n", "\n"));
  }

  boolean isCorrected(String title) {
    return corrections.stream().anyMatch(each -> each.title.equals(title));
  }

  Correction correct(String title) {
    corrections.push(new Correction(title, random.nextInt(4) == 0 ? 0 : ++lastCorrected));
    return corrections.peek();
  }

  Optional<Correction> undo() {
    return Optional.ofNullable(corrections.poll());
  }

  void forget(String name) {
    files.remove(name);
    Set<String> left =
        files.values().stream().flatMap(List::stream).map(Row::title).collect(Collectors.toSet());
    corrections.removeIf(each -> !left.contains(each.title));
  }

  /** Such as "loaded|tt80000007", for each row of a file. */
  List<String> outcomes(String name) {
    return files.get(name).stream()
        .map(
            row ->
                film(row) > 0
                    ? "loaded|" + FakeOmdb.id(film(row))
                    : isCorrected(row.title) ? "skipped|" : "not_found|")
        .toList();
  }

  /** Each film's id and rating, of which the last counts. */
  Set<String> library() {
    Map<Integer, Integer> ratings = new HashMap<>();
    files.values().stream()
        .flatMap(List::stream)
        .forEach(
            row -> ratings.merge(film(row), row.rating, (before, now) -> now == 0 ? before : now));
    ratings.remove(0);
    return ratings.entrySet().stream()
        .map(film -> FakeOmdb.id(film.getKey()) + "|" + film.getValue())
        .collect(Collectors.toSet());
  }

  private int film(Row row) {
    return corrections.stream()
        .filter(each -> each.title.equals(row.title))
        .map(Correction::film)
        .findFirst()
        .orElse(row.film);
  }

  /** Puts the files in the order of their imports, on which the last rating depends. */
  void reorder(List<String> names) {
    names.forEach(name -> files.put(name, files.remove(name)));
  }
}
