package cineload.web;

import cineload.library.MissingRows;
import java.util.List;
import java.util.stream.Stream;

/** Says that the figures lack some rows of a list, and links to where they can be fixed. */
public record MissingRowsNotice(String text, String link) {
  private static final int MOST_SHOWN = 5;

  static List<MissingRowsNotice> of(List<MissingRows> missing) {
    Stream<MissingRowsNotice> further =
        Stream.of(
                new MissingRowsNotice(
                    "Rows are missing from " + (missing.size() - MOST_SHOWN) + " more files.", "/"))
            .filter(any -> missing.size() > MOST_SHOWN);
    return Stream.concat(
            missing.stream()
                .limit(MOST_SHOWN)
                .map(
                    rows ->
                        new MissingRowsNotice(
                            rows.describe(),
                            (rows.awaitsProfile() ? "/#import-" : "/review/") + rows.importId())),
            further)
        .toList();
  }
}
