package cineload.match;

import static java.util.stream.Collectors.joining;

import cineload.film.Candidate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Explains a verdict: how the title was read, what was requested, and which works came up. */
public record Explanation(List<String> readings, List<Asked> requests, List<Finding> works) {
  public static final Explanation NONE = new Explanation(List.of(), List.of(), List.of());

  private static final int MOST_WORKS = 20;

  /** A request and its answer. */
  public record Asked(String request, String answer) {}

  /** A work, where it came from, and why it won or lost. */
  public record Finding(String imdbId, String work, String source, String finding) {}

  /** Builds the explanation by replaying the {@link Judge} over the given answers. */
  public static Explanation of(
      PreparedQuestion prepared,
      Optional<? extends TitleIndex> index,
      Map<String, Answer> answers) {
    Map<String, Answer> known = new HashMap<>();
    List<Asked> requests = new ArrayList<>();
    Map<String, Work> fetched = new LinkedHashMap<>();
    Verdict verdict = Judge.judge(prepared, known);
    while (verdict instanceof Verdict.Ask ask) {
      Answer answer = answers.get(ask.request().key());
      requests.add(
          new Asked(
              ask.request().label(),
              prepared.details() ? describe(answer) : "not asked, since details are off"));
      if (answer == null) {
        break;
      } else if (answer instanceof Answer.Found found) {
        fetched.put(found.film().imdbId(), Work.of(found.film()));
      }
      known.put(ask.request().key(), answer);
      verdict = Judge.judge(prepared, known);
    }
    if (prepared.question().imdbId() != null) {
      return new Explanation(
          List.of("the IMDb id " + prepared.question().imdbId()), requests, List.of());
    }
    List<Reading> readings = Reading.all(prepared.question());
    List<Work> listed =
        index
            .filter(any -> prepared.indexVerdict() != null)
            .map(titles -> Reading.around(titles, readings, Reading.within(titles, readings)))
            .orElse(List.of());
    listed.forEach(work -> fetched.remove(work.film().imdbId()));
    List<Work> works = Stream.concat(listed.stream(), fetched.values().stream()).toList();
    Judging judging = new Judging(readings, Ranking.of(works, readings), verdict);
    return new Explanation(
        readings.stream().map(Reading::label).toList(),
        requests,
        works.stream()
            .sorted(
                Comparator.comparingDouble(judging::weight)
                    .thenComparing(work -> work.film().votes())
                    .reversed())
            .limit(MOST_WORKS)
            .map(
                work ->
                    new Finding(
                        work.film().imdbId(),
                        work.describe(),
                        listed.contains(work) ? "index" : "OMDb",
                        judging.finding(work)))
            .toList());
  }

  private static String describe(@Nullable Answer answer) {
    if (answer instanceof Answer.Found found) {
      return found.film().candidate().label();
    } else if (answer instanceof Answer.Hits hits) {
      return hits.hits().stream().map(Candidate::label).collect(joining(", "))
          + (hits.complete() ? "" : ", and more");
    }
    return answer == null ? "not asked yet" : "nothing";
  }

  private record Judging(List<Reading> readings, Ranking ranking, Verdict verdict) {
    private Optional<Fit> fit(Work work) {
      return ranking.fits().stream().filter(fit -> fit.work().equals(work)).findFirst();
    }

    double weight(Work work) {
      return fit(work).map(Fit::weight).orElse(0.0);
    }

    String finding(Work work) {
      if (verdict instanceof Verdict.Match match
          && match.film().imdbId().equals(work.film().imdbId())) {
        return "Chosen: " + match.reason();
      }
      return fit(work).map(this::finding).orElseGet(() -> "Not chosen: " + misfit(work));
    }

    private String finding(Fit fit) {
      if (!fit.isLoadable() && fit.director() == Directors.Agreement.OTHER) {
        return "Not chosen: its director is " + fit.film().director();
      } else if (!fit.isLoadable()) {
        return "Not chosen: it is similar, but not close enough to be sure";
      }
      Fit first = ranking.fits().get(0);
      if (!fit.equals(first)) {
        double times = first.weight() / fit.weight();
        return "Not chosen: %s, but %s is %s likely, going by how well it fits and how well known it is"
            .formatted(
                fit.reason(),
                first.film().candidate().label(),
                times < 2 ? "a little more" : times < 10 ? "more" : "far more");
      }
      return verdict instanceof Verdict.Miss miss
          ? "The likeliest, but not loaded: " + miss.reason()
          : "The likeliest so far: " + fit.reason();
    }

    private String misfit(Work work) {
      return readings.stream()
          .filter(reading -> TitleSimilarity.of(reading, work) != TitleSimilarity.DIFFERENT)
          .findFirst()
          .map(
              reading ->
                  reading.yearsOff(work.film().year()) > Thresholds.MOST_YEARS_OFF
                      ? "its year differs"
                      : reading.wasSeenBefore(work.film().year())
                          ? "it came out after you saw it"
                          : reading.allows(work) ? "only part of a title fits" : "its type differs")
          .orElse("its title differs");
    }
  }
}
