package cineload.match;

import cineload.film.Kind;
import cineload.title.Spelling;
import cineload.title.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Chooses the next request to OMDb, starting with the one most likely to find the film. */
final class RequestPlan {
  private static final Pattern LAST_NUMBER =
      Pattern.compile("(?i)[:,]? (%s )?(\\d{1,2}|[IVX]{1,4})$".formatted(Words.anyOf("part")));

  private RequestPlan() {}

  /** The next request worth making. With {@code checking}, namesakes are looked for too. */
  static Optional<Request> next(Evidence evidence, boolean checking) {
    Reading first = evidence.readings().get(0);
    if (evidence.requests() == 0) {
      return Optional.of(first.ask(first.title()));
    }
    Optional<Request> finding =
        evidence.settled().isPresent()
            ? Optional.empty()
            : fallbacks(evidence).filter(request -> !evidence.asked(request)).findFirst();
    return finding.isPresent() || !checking
        ? finding
        : evidence.ranking().best().flatMap(evidence::nextCheck);
  }

  private static Stream<Request> fallbacks(Evidence evidence) {
    List<Reading> readings = evidence.readings();
    Reading first = readings.get(0);
    List<Request> plan = new ArrayList<>();
    evidence.promisingHits().forEach(hit -> plan.add(Request.id(hit.imdbId())));
    if (first.year() == null && evidence.sawWrongNamesake()) {
      plan.add(Request.search(first.title(), first.askedKind()));
    }
    readings.forEach(reading -> plan.add(reading.ask(reading.title())));
    if (first.askedKind() == null && evidence.sawOnlySeriesOrGame()) {
      plan.add(Request.title(first.title(), first.year(), Kind.MOVIE));
    }
    readings.forEach(reading -> plan.add(reading.askWithoutYear(reading.title())));
    plan.addAll(first.askOtherTitles());
    boolean wordsKnown = evidence.found(first.askWithoutYear(first.title()));
    if (first.year() != null) {
      // OMDb matches part of a title, so ask without the sequel's number and let the year pick the
      // film.
      Request anyPart = first.ask(LAST_NUMBER.matcher(first.title()).replaceFirst(""));
      plan.add(anyPart);
      if (!evidence.found(anyPart)) {
        // OMDb treats a superscript number, as in "Alien³", as part of the word before it.
        plan.add(first.ask(first.title().replaceFirst(" 2$", "²").replaceFirst(" 3$", "³")));
      }
    }
    first.loose().stream()
        .filter(
            loose ->
                first.year() != null
                    || loose.mayNameDirector()
                    || LooseReadings.leavesOutDescription(loose))
        .forEach(loose -> plan.add(loose.ask(loose.title())));
    List<String> respellings = Spelling.respellings(first.title());
    respellings.forEach(other -> plan.add(first.ask(other)));

    // A search finds what a better-known film of the same words hides. It is worth a request only
    // if OMDb knows those words at all, and if one request is left to fetch the hit.
    if (wordsKnown && evidence.requests() < Thresholds.MOST_REQUESTS - 1) {
      plan.add(Request.search(first.title(), first.askedKind()));
    }
    respellings.stream().limit(1).forEach(other -> plan.add(first.askWithoutYear(other)));
    if (!wordsKnown) {
      Spelling.looseSpellings(first.title()).forEach(other -> plan.add(first.ask(other)));
    }

    // The words before a colon may not match, but what they find is a candidate worth showing.
    plan.add(first.ask(StringUtils.substringBefore(first.title(), ": ")));
    return plan.stream();
  }
}
