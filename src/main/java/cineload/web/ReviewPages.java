package cineload.web;

import cineload.correction.Correction;
import cineload.correction.Corrector;
import cineload.correction.Finder;
import cineload.correction.RowSearch;
import cineload.correction.Undo;
import cineload.imports.Counts;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.imports.ListNames;
import cineload.imports.RowFilter;
import cineload.lookup.Explainer;
import cineload.match.Status;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The pages on which rows are looked at and corrected. */
public record ReviewPages(Corrector corrector, Undo undo, Explainer explainer, Finder finder) {
  private static final int ROWS = 10;

  /** The model of the page that explains a row. */
  public record Explained(Explainer.Report row, String label, List<Cell> given, String backLink) {}

  /** One of the user's cells. */
  public record Cell(String column, String text) {}

  void show(Call call) {
    Place place = Place.of(call);
    Import of = corrector.imports().get(place.id());
    List<Import> lists = corrector.imports().ofSameFile(of);
    RowSearch search = new RowSearch(corrector.entries(), lists, place.filter(), place.words());
    RowSearch.Stretch stretch = search.from(place.id(), place.from(), ROWS);
    String find = StringUtils.left(call.text("find").strip(), 300);
    int corrections = corrector.corrections().waiting(lists.stream().map(Import::id).toList());
    long pending = Counts.sum(lists).of(Status.PENDING);
    String name = lists.size() > 1 ? ListNames.file(of.name()) : of.name();
    int firstId = lists.get(0).id();
    call.page(
        "review",
        "Review " + name,
        new Review(
            place,
            firstId,
            name,
            Stream.of(RowFilter.values())
                .map(
                    each ->
                        new Review.Tab(
                            each.label,
                            new Place(firstId, each, place.words(), 0).link(),
                            each == place.filter()))
                .toList(),
            standing(search, pending, corrections),
            messages(call, of).toList(),
            undo.newest().stream().toList(),
            UUID.randomUUID().toString(),
            stretch.rows().stream()
                .map(row -> item(lists, row, place.at(row).equals(place) ? find : ""))
                .toList(),
            ifNone(place, stretch, pending + corrections),
            link(place, stretch.previous()),
            link(place, stretch.next())));
  }

  private Review.Item item(List<Import> lists, Entry row, String find) {
    Import of =
        lists.stream().filter(each -> each.id() == row.importId()).findFirst().orElseThrow();
    return Review.item(
        row,
        lists.size() > 1 ? of.partName() : "",
        newest(row).map(Correction::note).orElse(""),
        corrector.rowsAlike(of, row),
        find,
        find.isEmpty() ? finder.describe(row.candidates()) : finder.search(find));
  }

  private Optional<Correction> newest(Entry row) {
    return corrector.corrections().ofRow(row.importId(), row.row().line());
  }

  private static String link(Place place, Optional<Entry> row) {
    return row.map(first -> place.at(first).link() + "#place").orElse("");
  }

  private static String standing(RowSearch search, long pending, int corrections) {
    return search.filter().label
        + ": "
        + search.count()
        + (pending > 0 ? " · still to look up: " + pending : "")
        + (corrections > 0 ? " · with a correction that waits: " + corrections : "");
  }

  private static String ifNone(Place place, RowSearch.Stretch stretch, long waiting) {
    if (stretch.previous().isPresent()) {
      return "That was the last row, but there are earlier ones.";
    }
    String none =
        place.filter() == RowFilter.REVIEW && place.words().isEmpty()
            ? "There is nothing to review"
            : "No row matches";

    return waiting == 0
        ? none + "."
        : "The answers for "
            + Counts.rows(waiting)
            + " have yet to come. Any that belong here will appear.";
  }

  /** A choice is reported by its row's present state, so the words stay true after a reload. */
  private Stream<Review.Message> messages(Call call, Import of) {
    int undone = call.number("undone", -1);
    if (undone >= 0) {
      return Stream.of(
          new Review.Message(
              undone > 0
                  ? "The correction was taken back, for " + Counts.rows(undone) + "."
                  : "Nothing was taken back, since that correction is no longer the newest.",
              undone > 0,
              false));
    }
    return corrector.entries().at(of.id(), List.of(call.number("did", 0))).values().stream()
        .map(this::message);
  }

  private Review.Message message(Entry row) {
    String line = "Line " + row.row().line();
    Optional<Correction> correction = newest(row);
    Optional<Correction> open = correction.filter(each -> !each.note().isEmpty());
    if (open.isPresent()) {
      return new Review.Message(
          line + ": " + open.get().note(), false, open.get().state() == Correction.State.WAITING);
    }
    int rows = correction.map(each -> corrector.corrections().rowsOf(each.origin())).orElse(0);
    return new Review.Message(
        line
            + " is "
            + (row.film() == null
                ? row.status().reported().label()
                : row.film().candidate().label())
            + "."
            + (rows > 1 ? " That changed " + Counts.rows(rows) + "." : ""),
        correction.isPresent(),
        false);
  }

  /** Takes a choice, and sends the browser on to the next row. */
  void correct(Call call) {
    Place place = Place.of(call);
    int line = call.number("line", 0);
    String once = call.text("once");
    corrector.fix(
        new Corrector.Fix(
            place.id(),
            line,
            call.text("skip").isEmpty() ? call.text("film") : null,
            !call.text("only").isEmpty()),
        (once.matches("[\\w-]{36}") ? once : UUID.randomUUID()) + "-" + line);
    call.redirect(place.at(line + 1).link() + "&did=" + line + "#place");
  }

  /** Takes back the correction that the page named, and returns to its row. */
  void takeBack(Call call) {
    Place place = Place.of(call);
    int step = call.number("step", 0);
    int line = undo.firstLine(step, place.id());
    int rows = undo.undo(step).map(undone -> undone.affected().rows()).orElse(0);
    call.redirect((line > 0 ? place.at(line) : place).link() + "&undone=" + rows + "#place");
  }

  void explain(Call call) {
    Place place = Place.of(call);
    Explainer.Report row =
        explainer.explain(corrector.imports().get(place.id()).id(), call.number("line", 0));
    call.page(
        "explain",
        "Line " + row.line(),
        new Explained(
            row,
            Status.of(row.status()).label(),
            row.cells().entrySet().stream()
                .map(cell -> new Cell(cell.getKey(), cell.getValue()))
                .toList(),
            place.at(row.line()).link() + "#place"));
  }
}
