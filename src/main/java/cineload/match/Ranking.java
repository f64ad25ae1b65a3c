package cineload.match;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import cineload.film.Candidate;
import cineload.film.Film;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The works that fit a row, highest weight first. A row loads only if one clearly leads. */
record Ranking(List<Fit> fits) {

  static Ranking of(List<Work> works, List<Reading> readings) {
    List<Fit> fits = new ArrayList<>();
    for (Work work : works) {
      for (Reading reading : readings) {
        Fit.of(work, reading).ifPresent(fits::add);
      }
    }
    return of(fits);
  }

  static Ranking of(Collection<Fit> all) {
    if (all.size() < 2) {
      return new Ranking(List.copyOf(all));
    }
    List<Fit> whole = all.stream().filter(fit -> fit.hasWholeTitle() && fit.isLoadable()).toList();
    // Directors often make the sequels too, so a director supports a partial title only if no work
    // with the whole title has that director.
    boolean directorCounts = whole.stream().noneMatch(Fit::isConfirmedByDirector);
    boolean looseCounts =
        directorCounts && whole.stream().allMatch(fit -> fit.yearsOff() > 0 && !fit.isWellKnown());
    boolean shortCounts = directorCounts && whole.stream().noneMatch(Fit::isWellKnownByThisTitle);
    Set<String> seen = new HashSet<>();
    return new Ranking(
        all.stream()
            .filter(
                fit ->
                    fit.hasWholeTitle()
                        || fit.isFirstPart()
                        || (directorCounts && fit.director() == Directors.Agreement.SAME)
                        || (fit.reading().isLoose()
                            ? looseCounts && (whole.isEmpty() || !fit.isObscure())
                            : shortCounts))
            .sorted(Comparator.comparingDouble(Fit::weight).reversed())
            .filter(fit -> seen.add(fit.film().imdbId()))
            .toList());
  }

  /** The loadable fit with the highest weight, however close the others are. */
  Optional<Fit> best() {
    for (Fit fit : fits) {
      if (fit.isLoadable()) {
        return Optional.of(fit);
      }
    }
    return Optional.empty();
  }

  Optional<Fit> leader(Namesakes namesakes) {
    return best()
        .filter(fit -> !leavesOutAWork(fit))
        .filter(
            fit ->
                namesakes == Namesakes.BEST_KNOWN
                    || rival(fit).filter(rival -> !leads(fit, rival)).isEmpty());
  }

  private static boolean leads(Fit fit, Fit rival) {
    if (fit.yearsOff() > 0
        && !fit.isConfirmedByDirector()
        && rival.hasExactTitleAndYear()
        && rival.similarity() == TitleSimilarity.SAME
        && !rival.work().isSeries()
        && rival.film().votes() > 0) {
      // The rival has exactly the row's title and year, while this fit's year is off.
      return false;
    }
    if (rival.director() == Directors.Agreement.OTHER
        && !fit.isConfirmedByDirector()
        && !fit.isKnown()) {
      // The row may only have misspelt the rival's director.
      return false;
    }
    if (fit.reading().namesOtherCountry()
        && fit.work().isSeries()
        && rival.work().isSeries()
        && rival.isKnown()) {
      return false;
    }
    boolean known = fit.reading().year() == null && rival.isKnown();
    return fit.weight() >= rival.weight() * (known ? Thresholds.LEAD_OVER_KNOWN : Thresholds.LEAD);
  }

  /** Whether the words that the fit's reading leaves out name another work of the row's year. */
  private boolean leavesOutAWork(Fit fit) {
    return !fit.isCredited()
        && fits.stream()
            .anyMatch(
                other ->
                    other.reading().title().equals(fit.reading().leftOut())
                        && other.yearsOff() == 0
                        && !other.isObscure());
  }

  static boolean outweighs(Fit fit, double rivalsWeight) {
    return fit.weight() >= rivalsWeight * Thresholds.LEAD;
  }

  private Optional<Fit> rival(Fit fit) {
    int first = fits.get(0).equals(fit) ? 1 : 0;
    return first < fits.size() ? Optional.of(fits.get(first)) : Optional.empty();
  }

  /** Whether the leader's nearest rival was marked down for not having the row's director. */
  private boolean leadsByElimination(Fit leader) {
    return !leader.isConfirmedByDirector()
        && rival(leader).filter(rival -> rival.director() == Directors.Agreement.OTHER).isPresent();
  }

  /** A film with namesakes is no exact match if the row's director could not confirm it. */
  Grade grade(Fit leader) {
    boolean unconfirmed =
        leader.reading().clues().director() != null && !leader.isConfirmedByDirector();
    return unconfirmed && rival(leader).isPresent() ? Grade.NEAR : leader.grade();
  }

  /** The evidence for a leader, in words. */
  String reason(Fit leader) {
    if (leadsByElimination(leader)) {
      return leader.reason()
          + "; "
          + rival(leader).orElseThrow().film().candidate().label()
          + " has another director";
    }
    return leader.reason() + rival(leader).map(rival -> compare(leader, rival)).orElse("");
  }

  private static String compare(Fit leader, Fit rival) {
    return leader.film().votes() > rival.film().votes()
        ? "; with %s, it is ahead of %s".formatted(leader.work().votes(), rival.work().describe())
        : "; it fits the row better than " + rival.film().candidate().label();
  }

  /** The verdict when no work clearly leads. The further candidates are listed after the fits. */
  Verdict.Miss tie(Stream<Candidate> further) {
    String advice = fits.get(0).reading().year() == null ? "give a year" : "give its id";
    if (fits.stream().anyMatch(fit -> fit.director() == Directors.Agreement.OTHER)
        && fits.stream().noneMatch(Fit::isConfirmedByDirector)) {
      advice = "none is known to have the row's director, so " + advice;
    }
    return new Verdict.Miss(
        Status.UNSURE,
        "more than one film fits: "
            + fits.stream().limit(3).map(fit -> fit.work().describe()).collect(joining(", "))
            + "; "
            + advice,
        shortlist(Stream.concat(fits.stream().map(fit -> fit.film().candidate()), further)));
  }

  static List<Candidate> shortlist(Stream<Candidate> works) {
    Set<String> seen = new HashSet<>();
    return works
        .filter(work -> !work.title().equals(Film.DUPLICATE) && seen.add(work.imdbId()))
        .limit(Thresholds.MOST_CANDIDATES)
        .toList();
  }

  /**
   * The verdict when no work fits. Its candidates are the works that came up, closest first, except
   * for works that differ in both title and year.
   */
  static Verdict.Miss miss(Reading reading, Stream<Candidate> seen, Consulted consulted) {
    Map<String, TitleSimilarity> byTitle = new HashMap<>();
    Function<Candidate, TitleSimilarity> similarity =
        work -> byTitle.computeIfAbsent(work.title(), title -> TitleSimilarity.of(reading, title));
    List<Candidate> candidates =
        shortlist(
            seen.filter(
                    work ->
                        similarity.apply(work) != TitleSimilarity.DIFFERENT
                            || reading.yearsOff(work.year()) <= Thresholds.MOST_YEARS_OFF)
                .sorted(
                    Comparator.comparing(similarity)
                        .thenComparing(work -> reading.yearsOff(work.year()))
                        .thenComparing(work -> -requireNonNullElse(work.votes(), 0))));
    if (candidates.isEmpty()) {
      return new Verdict.Miss(Status.NOT_FOUND, consulted.notFound);
    }
    Candidate closest = candidates.get(0);
    String differs = "whose title differs";
    if (similarity.apply(closest).compareTo(TitleSimilarity.OTHER_TITLE) <= 0) {
      differs = whatDiffers(reading, closest);
    }
    return new Verdict.Miss(
        Status.UNSURE,
        "the closest that %s has is %s, %s".formatted(consulted.label, closest.label(), differs),
        candidates);
  }

  private static String whatDiffers(Reading reading, Candidate namesake) {
    if (!reading.allows(namesake.type())) {
      return "whose type differs";
    } else if (reading.wasSeenBefore(namesake.year())) {
      return "which came out after the row's viewing";
    } else if (reading.yearsOff(namesake.year()) > 1) {
      return "whose year differs";
    }
    return reading.clues().director() == null ? "whose type differs" : "whose director differs";
  }
}
