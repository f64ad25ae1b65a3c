package cineload.web;

import cineload.library.FilmQuery;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** A bar chart. If it has no bars, its note says so. */
public record Chart(String title, String note, List<Bar> bars) {
  private static final int MOST_NAMES = 15;

  /**
   * A value to draw.
   *
   * @param part how much of the whole is drawn solid
   */
  record Value(Link label, List<Link> figures, double whole, double part) {
    /** A count of films, with a label that links to them in the catalogue. */
    static Value of(String label, int films, FilmQuery query) {
      return new Value(Link.films(label, query), List.of(Link.plain(films)), films, films);
    }
  }

  /** Its widths are in per cent. */
  public record Bar(Link label, List<Link> figures, long width, long part) {}

  /** The full width stands for the largest value, or for the given one if that is larger. */
  static Chart of(String title, String note, double full, Stream<Value> values) {
    List<Value> all = values.toList();
    double most =
        Math.max(Math.max(1, full), all.stream().mapToDouble(Value::whole).max().orElse(0));
    return new Chart(
        title,
        all.isEmpty() ? "There is nothing to show yet." : note,
        all.stream()
            .map(
                each ->
                    new Bar(
                        each.label,
                        each.figures,
                        (long) Math.ceil(100 * each.whole / most),
                        (long) Math.ceil(100 * each.part / most)))
            .toList());
  }

  /** The few names that have the highest counts, the highest first. */
  static <T> Stream<Map.Entry<String, T>> top(
      Map<String, T> byName, ToIntFunction<T> count, Comparator<T> ties) {
    // Sorting tens of thousands of names by every rule would take most of the page's time.
    int[] counts = byName.values().stream().mapToInt(count).sorted().toArray();
    int least = counts.length > MOST_NAMES ? counts[counts.length - MOST_NAMES] : 0;
    return byName.entrySet().stream()
        .filter(each -> count.applyAsInt(each.getValue()) >= least)
        .sorted(
            Map.Entry.<String, T>comparingByValue(
                    Comparator.comparingInt(count).thenComparing(ties).reversed())
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(MOST_NAMES);
  }
}
