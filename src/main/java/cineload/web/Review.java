package cineload.web;

import static java.util.stream.Collectors.joining;

import cineload.correction.Correction;
import cineload.correction.FilmFinder;
import cineload.correction.Undo;
import cineload.imports.Entry;
import cineload.match.Status;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The model of the page on which an import's rows are corrected. Empty text stands for nothing.
 *
 * @param once a token sent with this page's forms, so that a form sent twice acts only once
 */
public record Review(
    ReviewPosition position,
    int firstId,
    String name,
    List<Tab> tabs,
    String standing,
    String allLabel,
    List<Message> messages,
    List<Undo.Step> undo,
    String once,
    List<Item> rows,
    String ifNone,
    String rowBeforeLink,
    String previousLink,
    String nextLink) {

  /** A filter to change to. */
  public record Tab(String label, String link, boolean current) {}

  /** The result of the last action. While it is waiting, the page polls for updates. */
  public record Message(String text, String filmLink, boolean good, boolean waiting) {}

  /**
   * What the user has typed to find a row's film.
   *
   * @param objection why that cannot be used; empty if it can
   * @param only whether "Only this row" was ticked
   */
  public record Search(String text, String objection, boolean only) {
    static final Search NONE = new Search("", "", false);
  }

  /**
   * A row beside its film and the works to choose from.
   *
   * @param list its name inside its zip; empty if the file has one list
   * @param alike how many rows a choice changes, unless it is for this row only
   * @param corrected whether it has a correction that can be taken back
   */
  public record Item(
      int importId,
      String list,
      int line,
      String asked,
      String cells,
      String status,
      String label,
      String reason,
      String note,
      int alike,
      boolean corrected,
      Search find,
      List<FilmCard> film,
      List<FilmCard> choices) {
    /** A key that is unique among the page's rows. */
    public String key() {
      return list.isEmpty() ? Integer.toString(line) : reference();
    }

    /** The value that identifies this row in a form. */
    public String reference() {
      return importId + "-" + line;
    }

    public boolean isShared() {
      return alike > 1;
    }

    public boolean hasChoices() {
      return !choices.isEmpty();
    }
  }

  public boolean isEmpty() {
    return rows.isEmpty();
  }

  static Item item(
      Entry entry,
      String list,
      Optional<Correction> newest,
      int alike,
      Search find,
      List<FilmFinder.Choice> choices) {
    String cells =
        entry.row().cells().values().stream()
            .filter(cell -> !cell.isBlank())
            .collect(joining(" · "));
    Status status = entry.status().reported();
    return new Item(
        entry.importId(),
        list,
        entry.row().line(),
        entry.asked() != null
            ? entry.asked().label()
            : status == Status.INVALID ? "No usable title" : "Not looked up",
        StringUtils.abbreviate(cells, 200),
        entry.flagged() ? Status.UNSURE.word() : status.word(),
        status.label() + (entry.flagged() ? ", flagged" : ""),
        StringUtils.capitalize(entry.reason()),
        newest.map(Correction::note).orElse(""),
        alike,
        newest.filter(each -> each.state() != Correction.State.MISSED).isPresent(),
        find,
        Stream.ofNullable(entry.film()).map(FilmFinder.Choice::of).map(FilmCard::of).toList(),
        choices.stream().map(FilmCard::of).toList());
  }
}
