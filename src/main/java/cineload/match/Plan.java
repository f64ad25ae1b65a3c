package cineload.match;

import cineload.film.Kind;
import cineload.title.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The order in which requests are tried, likeliest to pay off first. */
final class Plan {
  private Plan() {}

  static Optional<Request> next(Evidence evidence) {
    List<Reading> readings = evidence.readings();
    Reading first = readings.get(0);
    if (evidence.requests() == 0) {
      return Optional.of(first.ask(first.title()));
    }
    List<Request> plan = new ArrayList<>();
    evidence.promisingHits().forEach(hit -> plan.add(Request.id(hit.imdbId())));
    readings.forEach(reading -> plan.add(reading.ask(reading.title())));
    readings.forEach(reading -> plan.add(reading.askWithoutYear(reading.title())));
    if (first.kind() == null && evidence.sawGame()) {
      plan.add(Request.title(first.title(), first.year(), Kind.MOVIE));
    }
    List<String> respellings = Spelling.respellings(first.title());
    plan.addAll(first.askOtherTitles());
    respellings.forEach(other -> plan.add(first.ask(other)));
    // A search finds what a better-known film of the same words hides. It is worth a request only
    // if OMDb knows those words at all, and if one request is left to fetch the hit.
    if (evidence.found(first.askWithoutYear(first.title()))
        && evidence.requests() < Judge.MOST_REQUESTS - 1) {
      plan.add(Request.search(first.title(), first.kind()));
    }
    respellings.stream().limit(1).forEach(other -> plan.add(first.askWithoutYear(other)));
    // The words before a colon cannot match, but what they find is a candidate worth showing.
    if (first.title().contains(": ")) {
      plan.add(first.ask(StringUtils.substringBefore(first.title(), ": ")));
    }
    return plan.stream().filter(request -> !evidence.asked(request)).findFirst();
  }
}
