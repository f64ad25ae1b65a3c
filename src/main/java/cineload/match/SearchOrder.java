package cineload.match;

import cineload.title.Question;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Orders the works that a search has turned up, by how well they fit the words and by their votes.
 */
public final class SearchOrder {
  private final List<Reading> readings;

  public SearchOrder(Question question) {
    readings = Reading.plain(question);
  }

  /** The titles to look for. "Wonder Woman 1984" may be a title, or a title and a year. */
  public List<String> titles() {
    return readings.stream().map(Reading::title).toList();
  }

  public Comparator<Work> likeliestFirst() {
    IdentityHashMap<Work, Double> ranks = new IdentityHashMap<>();
    return Comparator.comparingDouble(work -> -ranks.computeIfAbsent(work, this::rank));
  }

  private double rank(Work work) {
    return Math.log10(work.film().votes() + Thresholds.BASE_VOTES)
        + readings.stream().mapToDouble(reading -> rank(work, reading)).max().orElseThrow();
  }

  private static double rank(Work work, Reading reading) {
    double title =
        work.isCalled(reading.title())
            ? 1
            : Math.max(
                WordFit.of(reading.title(), work.film().title()).score(),
                WordFit.of(reading.title(), work.originalTitle()).score());
    int yearsOff = reading.yearsOff(work.film().year());
    double year = reading.year() == null || yearsOff == 1 ? 0 : yearsOff == 0 ? title : -1;
    return Thresholds.SEARCH_TITLE * title + Thresholds.SEARCH_YEAR * year;
  }
}
