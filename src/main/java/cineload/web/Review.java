package cineload.web;

import static java.util.stream.Collectors.joining;

import cineload.correction.Finder;
import cineload.correction.Undo;
import cineload.imports.Entry;
import cineload.match.Status;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The model of the page on which an import's rows are corrected. Empty text stands for nothing.
 *
 * @param once marks what this very page sends, so that sending it twice acts once
 */
public record Review(
    Place place,
    int firstId,
    String name,
    List<Tab> tabs,
    String standing,
    List<Message> messages,
    List<Undo.Step> undo,
    String once,
    List<Item> rows,
    String ifNone,
    String previousLink,
    String nextLink) {

  /** A filter to change to. */
  public record Tab(String label, String link, boolean current) {}

  /** What became of the last action. One that is not settled keeps the page looking. */
  public record Message(String text, boolean good, boolean waiting) {}

  /**
   * A row beside its film and the works to choose from.
   *
   * @param list its name inside its zip; empty if the file has one list
   * @param alike how many rows a choice changes, unless it is for this row only
   * @param find what was searched for, if the choices are a search's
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
      String find,
      List<Card> film,
      List<Card> choices) {
    /** Tells it from the page's other rows. */
    public String key() {
      return list.isEmpty() ? Integer.toString(line) : importId + "-" + line;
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
      Entry entry, String list, String note, int alike, String find, List<Finder.Choice> choices) {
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
        note,
        alike,
        find,
        Stream.ofNullable(entry.film()).map(Finder.Choice::of).map(Card::of).toList(),
        choices.stream().map(Card::of).toList());
  }
}
