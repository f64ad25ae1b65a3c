package cineload.imports;

import java.util.Set;
import java.util.TreeSet;

/** How many rows a change affects, and which imports have to finish again because of it. */
public record Affected(int rows, Set<Integer> imports) {
  public static final Affected NONE = new Affected(0, Set.of());

  public Affected and(Affected other) {
    Set<Integer> both = new TreeSet<>(imports);
    both.addAll(other.imports);
    return new Affected(rows + other.rows, both);
  }
}
