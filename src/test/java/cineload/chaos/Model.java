package cineload.chaos;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import cineload.fixture.FakeOmdb;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the library should hold, given the files, corrections, undos and forgets so far. */
final class Model {
  /** The first file has all of these, and is never forgotten. */
  private static final int SHARED = 60;

  private static final int FIRST_CORRECTED = 5_000_000;

  /** Each version starts with this oldest viewing, and so is an edit of the one before it. */
  private static final Row OLDEST =
      new Row(FakeOmdb.titleAndYear(2), 2, 0, LocalDate.of(2020, 1, 1));

  /** A row. Its film is 0 if nothing should be found. */
  record Row(String title, int film, int rating, LocalDate watchedOn) {}

  /**
   * What the user chose for a title: a film, or 0 for none.
   *
   * @param onlyRow null if it is for all rows with the title
   */
  record Correction(String title, RowName onlyRow, int film) {}

  /** A row in every version of its list: its cells, and how many before it have the same. */
  record RowName(String list, Row row, int earlier) {}

  /** One version of a list. */
  record Version(String list, int number) {}

  /** The versions that are not forgotten. */
  final Map<Version, List<Row>> versions = new LinkedHashMap<>();

  private final Deque<Correction> corrections = new ArrayDeque<>();
  private final Random random;
  private int made;
  private int lastTitle = SHARED;
  private int lastCorrected = FIRST_CORRECTED;

  Model(Random random) {
    this.random = random;
  }

  /** Adds a list of new titles and shared ones. */
  Version addList() {
    IntStream titles =
        made == 0
            ? IntStream.rangeClosed(1, SHARED)
            : IntStream.range(0, 5 + random.nextInt(50))
                .map(any -> random.nextInt(3) == 0 ? 1 + random.nextInt(SHARED) : ++lastTitle);
    return add(
        "list" + (made + 1) + ".csv",
        Stream.concat(Stream.of(OLDEST), titles.mapToObj(this::row)).toList());
  }

  /** Adds the next version of a list: one row is new, one is doubled, and one is gone. */
  Version addVersion(Version earlier) {
    List<Row> rows = new ArrayList<>(versions.get(earlier));
    rows.remove(1 + random.nextInt(rows.size() - 1));
    rows.add(1 + random.nextInt(rows.size()), rows.get(random.nextInt(rows.size())));
    rows.add(1, row(++lastTitle));
    return add(earlier.list, rows);
  }

  private Version add(String list, List<Row> rows) {
    Version version = new Version(list, ++made);
    versions.put(version, rows);
    return version;
  }

  /** Every other title has no year, and so costs a second request. */
  private Row row(int number) {
    String title = number % 2 == 0 ? FakeOmdb.titleAndYear(number) : FakeOmdb.title(number);
    LocalDate day = OLDEST.watchedOn.plusDays(1 + random.nextInt(400));
    return number % 10 == 0
        ? new Row("Nowhere" + number, 0, 0, day)
        : new Row(title, number, random.nextInt(11), day);
  }

  int filesMade() {
    return made;
  }

  /** The column with the version's number is empty, so it does not change a row. */
  String text(Version version) {
    return versions.get(version).stream()
        .map(
            row ->
                row.title + "," + (row.rating == 0 ? "" : row.rating) + "," + row.watchedOn + ",")
        .collect(joining("\n", "Title,My rating /10,Watched," + marker(version) + "\n", "\n"));
  }

  /** What only this version has in its header. */
  static String marker(Version version) {
    return "Batch " + version.number + "z";
  }

  private List<RowName> names(Version version) {
    List<Row> rows = versions.get(version);
    return IntStream.range(0, rows.size())
        .mapToObj(
            at ->
                new RowName(
                    version.list,
                    rows.get(at),
                    Collections.frequency(rows.subList(0, at), rows.get(at))))
        .toList();
  }

  /** Returns nothing if the row has a correction in that scope, or one of its own. */
  Optional<Correction> correct(Version version, int index, boolean onlyThisRow) {
    RowName name = names(version).get(index);
    if (own(name).isPresent() || (!onlyThisRow && general(name).isPresent())) {
      return Optional.empty();
    }
    corrections.push(
        new Correction(
            name.row.title,
            onlyThisRow ? name : null,
            random.nextInt(4) == 0 ? 0 : ++lastCorrected));
    return Optional.of(corrections.getFirst());
  }

  /**
   * A correction whose title no list has is passed over. It holds again if the title comes back.
   */
  Optional<Correction> undo() {
    Set<String> titles =
        versions.values().stream().flatMap(List::stream).map(Row::title).collect(toSet());
    Optional<Correction> newest =
        corrections.stream().filter(each -> titles.contains(each.title)).findFirst();
    newest.ifPresent(corrections::remove);
    return newest;
  }

  void forget(Version version) {
    versions.remove(version);
    Set<RowName> left =
        versions.keySet().stream().flatMap(each -> names(each).stream()).collect(toSet());
    corrections.removeIf(each -> each.onlyRow != null && !left.contains(each.onlyRow));
  }

  /** Such as "loaded|tt80000007", for each row of a version. */
  List<String> outcomes(Version version) {
    return names(version).stream()
        .map(
            row ->
                film(row) > 0
                    ? "loaded|" + FakeOmdb.id(film(row))
                    : correction(row).isPresent() ? "skipped|" : "not_found|")
        .toList();
  }

  /** Whether a later version of its list is there, so that it does not count. */
  boolean isReplaced(Version version) {
    return versions.keySet().stream()
        .dropWhile(each -> !each.equals(version))
        .skip(1)
        .anyMatch(each -> each.list.equals(version.list));
  }

  private Stream<RowName> rowsThatCount() {
    return versions.keySet().stream()
        .filter(each -> !isReplaced(each))
        .flatMap(each -> names(each).stream())
        .filter(name -> film(name) > 0);
  }

  /**
   * Each rated film's id and its latest rating. Of two on one day, the one that was loaded last
   * counts.
   */
  List<String> ratings() {
    Map<Integer, Row> latest = new HashMap<>();
    rowsThatCount()
        .filter(name -> name.row.rating > 0)
        .forEach(
            name ->
                latest.merge(
                    film(name),
                    name.row,
                    (before, now) -> now.watchedOn.isBefore(before.watchedOn) ? before : now));
    return latest.entrySet().stream()
        .map(film -> FakeOmdb.id(film.getKey()) + "|" + film.getValue().rating)
        .toList();
  }

  /** Each viewing's film and day. */
  Set<String> viewings() {
    return rowsThatCount()
        .map(name -> FakeOmdb.id(film(name)) + "|" + name.row.watchedOn)
        .collect(toSet());
  }

  /** Whether the row still has its own question's result, and no correction. */
  boolean isUncorrected(Version version, int index) {
    return correction(names(version).get(index)).isEmpty();
  }

  private int film(RowName name) {
    return correction(name).map(Correction::film).orElse(name.row.film);
  }

  private Optional<Correction> correction(RowName name) {
    return own(name).or(() -> general(name));
  }

  private Optional<Correction> own(RowName name) {
    return corrections.stream().filter(each -> name.equals(each.onlyRow)).findFirst();
  }

  private Optional<Correction> general(RowName name) {
    return corrections.stream()
        .filter(each -> each.onlyRow == null && each.title.equals(name.row.title))
        .findFirst();
  }

  /** Puts the versions in the order of their imports, on which the last rating depends. */
  void reorder(List<Version> order) {
    order.forEach(version -> versions.put(version, versions.remove(version)));
  }
}
