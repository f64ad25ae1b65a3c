package cineload.lookup;

import java.util.NavigableSet;
import java.util.TreeSet;

/** A position in an import's rows, with the rows before it that are still being worked on. */
final class ImportCursor {
  private final NavigableSet<Integer> underWay = new TreeSet<>();
  private int line;

  ImportCursor(int line) {
    this.line = line;
  }

  /** The last line that the cursor has passed. */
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

  /** Moves the cursor back, if necessary, so that this row is read again. */
  void backTo(int row) {
    line = Math.min(line, row - 1);
  }

  /** Where to carry on after a crash. */
  int safeLine() {
    return underWay.isEmpty() ? line : Math.min(line, underWay.first() - 1);
  }
}
