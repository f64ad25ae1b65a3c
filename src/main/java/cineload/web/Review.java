package cineload.web;

import static java.util.stream.Collectors.joining;

import cineload.db.imports.Entry;
import cineload.match.Status;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The model of the page on which an import's rows are corrected. */
public record Review(
    int id, String name, boolean all, int after, String notice, List<Item> rows, String nextLink) {

  /** A row beside its film or its candidates. */
  public record Item(
      int line,
      String asked,
      String cells,
      String status,
      String label,
      String reason,
      String note,
      List<Card> film,
      List<Card> candidates) {}

  static Item item(Entry entry, String note) {
    String cells =
        entry.row().cells().values().stream()
            .filter(cell -> !cell.isBlank())
            .collect(joining(" · "));
    return new Item(
        entry.row().line(),
        entry.asked() == null ? "No usable title" : entry.asked().label(),
        StringUtils.abbreviate(cells, 200),
        entry.flagged() ? Status.UNSURE.word() : entry.status().word(),
        entry.status().label() + (entry.flagged() ? ", flagged" : ""),
        StringUtils.capitalize(entry.reason()),
        note,
        entry.film() == null ? List.of() : List.of(Card.of(entry.film())),
        entry.candidates().stream().map(Card::of).toList());
  }
}
