package cineload.web;

import cineload.imports.Counts;
import cineload.library.MissingRows;
import cineload.library.Statistics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The model of the page of charts. */
public record StatisticsPage(
    int films, int seen, int viewings, List<Gap> gaps, List<Chart> charts) {
  private static final int ROW = 38;
  private static final int MOST_NAMES = 15;

  /** Bars under their labels, and what to say if there are none. */
  public record Chart(String title, String note, List<Bar> bars, String ifNone) {
    public int height() {
      return ROW * bars.size();
    }
  }

  /**
   * Widths are in per cent.
   *
   * @param part the width of the solid part
   */
  public record Bar(int top, String label, String link, String figures, long width, long part) {}

  private record Value(String label, String link, String figures, double whole, double part) {}

  static StatisticsPage of(Statistics library, List<MissingRows> missing) {
    String seen = "The solid part is what you have seen.";
    return new StatisticsPage(
        library.all.films,
        library.all.seen,
        library.viewingsByYear.values().stream().mapToInt(count -> count).sum(),
        Gap.of(missing),
        List.of(
            chart(
                "Viewings by year",
                "",
                "No list has viewing dates yet.",
                0,
                library.viewingsByYear.entrySet().stream()
                    .map(
                        year ->
                            new Value(
                                year.getKey().toString(),
                                "",
                                Counts.number(year.getValue(), "viewing"),
                                year.getValue(),
                                year.getValue()))),
            chart(
                "My ratings against IMDb's",
                "The bar is IMDb's average for the films that you rated so.",
                "No list has your ratings yet.",
                10,
                library.byMyRating.entrySet().stream().map(StatisticsPage::rating)),
            chart(
                "Films by decade",
                seen,
                "There are no films yet.",
                0,
                library.byDecade.entrySet().stream()
                    .map(
                        decade ->
                            films(
                                decade.getKey() + "s",
                                CataloguePage.link("decade", decade.getKey().toString()),
                                decade.getValue()))),
            chart(
                "Films by genre",
                seen,
                "No film has a genre yet.",
                0,
                top(library.byGenre, "genre", group -> group.films)),
            chart(
                "Top directors",
                "By films seen. " + seen,
                "No film has a director yet.",
                0,
                top(library.byDirector, "person", group -> group.seen))));
  }

  private static Value rating(Map.Entry<Integer, Statistics.Group> mine) {
    Optional<Double> imdb = mine.getValue().average();
    return new Value(
        "My " + mine.getKey(),
        "",
        Counts.number(mine.getValue().films, "film")
            + imdb.map(average -> " · IMDb " + Card.rating(average)).orElse(""),
        imdb.orElse(0.0),
        imdb.orElse(0.0));
  }

  private static Stream<Value> top(
      Map<String, Statistics.Group> groups, String filter, ToIntFunction<Statistics.Group> first) {
    // Sorting tens of thousands of names by every rule would take most of the page's time.
    int[] counts = groups.values().stream().mapToInt(first).sorted().toArray();
    int least = counts.length > MOST_NAMES ? counts[counts.length - MOST_NAMES] : 0;
    return groups.entrySet().stream()
        .filter(each -> first.applyAsInt(each.getValue()) >= least)
        .sorted(
            Map.Entry.<String, Statistics.Group>comparingByValue(
                    Comparator.comparingInt(first)
                        .thenComparingInt(group -> group.films)
                        .thenComparingDouble(group -> group.average().orElse(0.0))
                        .reversed())
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(MOST_NAMES)
        .map(
            each ->
                films(
                    StringUtils.abbreviate(each.getKey(), 24),
                    CataloguePage.link(filter, each.getKey()),
                    each.getValue()));
  }

  private static Value films(String label, String link, Statistics.Group group) {
    return new Value(
        label,
        link,
        Counts.number(group.films, "film")
            + (group.seen == 0 ? "" : " · " + group.seen + " seen")
            + group.average().map(average -> " · mine " + Card.rating(average)).orElse(""),
        group.films,
        group.seen);
  }

  /** The full width stands for the largest value, or for the given one if that is larger. */
  private static Chart chart(
      String title, String note, String ifNone, double full, Stream<Value> values) {
    List<Value> all = values.toList();
    double most = Math.max(full, all.stream().mapToDouble(Value::whole).max().orElse(0));
    List<Bar> bars = new ArrayList<>();
    for (Value each : all) {
      bars.add(
          new Bar(
              ROW * bars.size(),
              each.label,
              each.link,
              each.figures,
              (long) Math.ceil(100 * each.whole / most),
              (long) Math.ceil(100 * each.part / most)));
    }
    return new Chart(title, bars.isEmpty() ? "" : note, bars, bars.isEmpty() ? ifNone : "");
  }
}
