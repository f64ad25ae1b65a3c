package cineload.lookup;

import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * A position in an import's rows. It knows which of the rows that it has passed are still being
 * worked on.
 */
final class ImportCursor {
  private final NavigableSet<Integer> underWay = new TreeSet<>();
  private int line;

  ImportCursor(int line) {
    this.line = line;
  }

  /** The last line that it has passed. */
  int line() {
    return line;
  }

  void moveTo(int other) {
    line = other;
  }

  void started(int row) {
    underWay.add(row);
  }

  void ended(int row) {
    underWay.remove(row);
  }

  /** Has a row come again, if the cursor has passed it. */
  void backTo(int row) {
    line = Math.min(line, row - 1);
  }

  /** Where to carry on after a crash. */
  int safeLine() {
    return underWay.isEmpty() ? line : Math.min(line, underWay.first() - 1);
  }
}
