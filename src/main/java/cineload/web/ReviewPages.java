package cineload.web;

import cineload.correction.BulkCorrection;
import cineload.correction.Corrections;
import cineload.correction.Corrector;
import cineload.correction.FilmFinder;
import cineload.correction.RowSearch;
import cineload.correction.Undo;
import cineload.imports.Counts;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.ListNames;
import cineload.imports.RowFilter;
import cineload.lookup.Explainer;
import cineload.match.Status;
import cineload.problem.Problem;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The pages on which rows are looked at and corrected. */
public record ReviewPages(
    Imports imports,
    Entries entries,
    Corrections corrections,
    Corrector corrector,
    Undo undo,
    Explainer explainer,
    FilmFinder finder) {
  private static final int ROWS = 10;

  /** The model of the page that explains a row. */
  public record Explained(
      Explainer.Report row, String list, String label, List<Cell> given, String backLink) {}

  /** One of the user's cells. */
  public record Cell(String column, String text) {}

  void show(Call call) {
    ReviewPosition position = ReviewPosition.of(call);
    Import of = imports.get(position.id());
    // The messages decide whether the page polls, so all else has to be at least as new as they
    // are.
    List<Review.Message> messages =
        new ReviewMessages(imports, corrections, entries).of(call, of.id());
    List<Import> lists = imports.ofSameFile(of);
    RowSearch search = new RowSearch(entries, lists, position.filter(), position.words());
    RowSearch.Page page = search.from(position.id(), position.from(), ROWS);
    int waiting = corrections.waiting(lists.stream().map(Import::id).toList());
    long pending = Counts.sum(lists).of(Status.PENDING);
    String name = lists.size() > 1 ? ListNames.file(of.name()) : of.name();
    int firstId = lists.get(0).id();
    int count = page.count();
    call.page(
        "review",
        "Review " + name,
        new Review(
            position,
            firstId,
            name,
            Stream.of(RowFilter.values())
                .map(
                    each ->
                        new Review.Tab(
                            each.label,
                            new ReviewPosition(firstId, each, position.words(), 0).link(),
                            each == position.filter()))
                .toList(),
            standing(position.filter().label + ": " + count, pending, waiting),
            position.words().isEmpty()
                ? "All " + Counts.rows(count) + " of this tab"
                : "All rows that match the search",
            messages,
            undo.newest().stream().toList(),
            UUID.randomUUID().toString(),
            page.rows().stream()
                .map(
                    row ->
                        item(
                            lists,
                            row,
                            position.at(row).equals(position)
                                ? search(call, of, row)
                                : Review.Search.NONE))
                .toList(),
            ifNone(position, page, pending + waiting),
            link(position, page.earlier().stream().findFirst()),
            link(position, page.earlier().stream().reduce((later, earlier) -> earlier)),
            link(position, page.next())));
  }

  private static Review.Search search(Call call, Import of, Entry row) {
    String text = StringUtils.left(call.text("find").strip(), 300);
    return new Review.Search(
        text, text.isEmpty() ? "" : objection(text, of, row), !call.text("only").isEmpty());
  }

  private static String objection(String film, Import of, Entry row) {
    try {
      Corrector.readChoice(film, of, row);
      return "";
    } catch (Problem unusable) {
      return Problem.describe(unusable);
    }
  }

  private Review.Item item(List<Import> lists, Entry row, Review.Search find) {
    Import of =
        lists.stream().filter(each -> each.id() == row.importId()).findFirst().orElseThrow();
    return Review.item(
        row,
        lists.size() > 1 ? of.partName() : "",
        corrections.ofRow(row.importId(), row.row().line()),
        corrector.rowsAlike(of, row),
        find,
        find.text().isEmpty() ? finder.describe(row.candidates()) : finder.search(find.text()));
  }

  private static String link(ReviewPosition position, Optional<Entry> row) {
    return row.map(first -> position.at(first).link() + "#place").orElse("");
  }

  private static String standing(String count, long pending, int corrections) {
    return count
        + (pending > 0 ? " · still to look up: " + pending : "")
        + (corrections > 0 ? " · with a correction that waits: " + corrections : "");
  }

  private static String ifNone(ReviewPosition position, RowSearch.Page page, long waiting) {
    if (!page.earlier().isEmpty()) {
      return "That was the last row, but there are earlier ones.";
    }
    String none =
        position.filter() == RowFilter.REVIEW && position.words().isEmpty()
            ? "There is nothing to review"
            : "No row matches";

    return waiting == 0
        ? none + "."
        : "The answers for "
            + Counts.rows(waiting)
            + " have yet to come. Any that belong here will appear.";
  }

  /** Takes a choice, and sends the browser on to the next row. */
  void correct(Call call) {
    ReviewPosition position = ReviewPosition.of(call);
    int line = call.number("line", 0);

    corrector.fix(
        new Corrector.Fix(
            position.id(),
            line,
            call.text("skip").isEmpty() ? call.text("film") : null,
            !call.text("only").isEmpty()),
        origin(call) + "-" + line);
    call.redirect(position.at(line + 1).link() + "&did=" + line + "#place");
  }

  /** Takes one choice for the rows that are ticked, or for all that match. */
  void correctMany(Call call) {
    ReviewPosition position = ReviewPosition.of(call);
    List<Import> lists = imports.ofSameFile(imports.get(position.id()));
    Stream<Entry> rows =
        call.text("all").isEmpty()
            ? lists.stream().flatMap(of -> ticked(call, of))
            : new RowSearch(entries, lists, position.filter(), position.words())
                .rows(lists.get(0).id(), 0, Integer.MAX_VALUE);
    String origin = origin(call);
    corrector.fixAll(rows, call.choice("action", BulkCorrection.Action.ACCEPT), origin);
    call.redirect(position.link() + "&bulk=" + origin + "#place");
  }

  private Stream<Entry> ticked(Call call, Import of) {
    List<Integer> lines =
        call.texts("row").stream()
            .filter(row -> row.matches(of.id() + "-\\d{1,9}"))
            .map(row -> Integer.valueOf(StringUtils.substringAfter(row, '-')))
            .toList();
    return entries.at(of.id(), lines).values().stream();
  }

  /** Returns the page's token as the origin, so that a form sent twice corrects only once. */
  private static String origin(Call call) {
    return call.text("once").matches("[\\w-]{36}")
        ? call.text("once")
        : UUID.randomUUID().toString();
  }

  /** Takes back the step or the row's correction that the page named, and returns to its row. */
  void takeBack(Call call) {
    ReviewPosition position = ReviewPosition.of(call);
    int line = call.number("line", 0);
    Optional<Undo.Step> step =
        line > 0 ? undo.ofRow(position.id(), line) : undo.withCorrection(call.number("step", 0));
    ReviewPosition row =
        line > 0
            ? position.at(line)
            : step.flatMap(Undo.Step::row)
                .map(
                    first ->
                        new ReviewPosition(
                            first.importId(), position.filter(), position.words(), first.line()))
                .filter(
                    first ->
                        imports.get(first.id()).firstId() == imports.get(position.id()).firstId())
                .orElse(position);
    int rows = step.map(each -> undo.undo(each).affected().rows()).orElse(0);
    call.redirect(
        row.link()
            + step.flatMap(Undo.Step::row)
                .map(first -> "&in=" + first.importId() + "&at=" + first.line())
                .orElse("")
            + "&undone="
            + rows
            + "&last="
            + corrections.lastId()
            + "#place");
  }

  void explain(Call call) {
    ReviewPosition position = ReviewPosition.of(call);
    Explainer.Report row =
        explainer.explain(imports.get(position.id()).id(), call.number("line", 0));
    call.page(
        "explain",
        "Line " + row.line(),
        new Explained(
            row,
            imports.get(position.id()).name(),
            Status.of(row.status()).label(),
            row.cells().entrySet().stream()
                .map(cell -> new Cell(cell.getKey(), cell.getValue()))
                .toList(),
            position.at(row.line()).link() + "#place"));
  }
}
