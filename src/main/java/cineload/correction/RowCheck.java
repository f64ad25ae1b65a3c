package cineload.correction;

import cineload.db.Hash;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.read.Row;
import cineload.title.Clues;
import cineload.title.Question;
import cineload.title.Wanted;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The cell omdb_check. It says what a row asked for before the user edited it, in a form that is
 * the same in every database.
 *
 * @param cells a short hash of the row's own cells, to tell whether they were edited
 */
public record RowCheck(Target target, String cells) {
  private static final Pattern WRITTEN =
      Pattern.compile(
          "q(\\p{XDigit}{32})-(\\p{XDigit}{6})(?: (year \\d{1,4}|row \\p{XDigit}{32} \\d{1,9}))?");

  public static RowCheck of(Import of, Entry entry) {
    return of(Target.allRows(asked(of, entry), entry.row()), entry.row());
  }

  static RowCheck of(Target target, Row row) {
    return new RowCheck(target, hash(row));
  }

  static Optional<RowCheck> parse(String cell) {
    Matcher parts = WRITTEN.matcher(cell);
    return parts.matches()
        ? Optional.of(
            new RowCheck(
                new Target(
                    Hash.of(HexFormat.of().parseHex(parts.group(1))),
                    Objects.toString(parts.group(3), "")),
                parts.group(2)))
        : Optional.empty();
  }

  static Wanted asked(Import of, Entry entry) {
    return entry.asked() != null ? entry.asked() : of.layout().reader().apply(entry.row());
  }

  /** Whether a cell is the check that version 2 wrote for a row that asks this, at this place. */
  static boolean isOfVersion2(String cell, Wanted wanted, int importId, int line) {
    String asked =
        wanted instanceof Wanted.Unusable bad
            ? "invalid:" + bad.text() + "?"
            : ((Question) wanted).with(Clues.NONE).key();
    return Stream.of(asked, "row:" + importId + ":" + line)
        .anyMatch(text -> cell.equals("c" + Hash.of(text).hex().substring(0, 7)));
  }

  boolean hasCellsOf(Row row) {
    return cells.equals(hash(row));
  }

  private static String hash(Row row) {
    return Hash.of(row.content()).hex().substring(0, 6);
  }

  public String text() {
    return ("q" + target.question().hex() + "-" + cells + " " + target.scope()).strip();
  }
}
