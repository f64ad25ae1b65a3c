package cineload.match;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.title.Question;
import cineload.title.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the title index makes of a question. */
public sealed interface Identity {
  /** It is this work. OMDb is only asked for its details. */
  record Sure(Film film, String reason) implements Identity {}

  /** It is this work if OMDb says that the words around the title name its director. */
  record IfCredited(Film film, Verdict.Miss otherwise) implements Identity {}

  /** Several works fit, or none does and none can have come out since. */
  record Unsure(Verdict.Miss verdict) implements Identity {}

  /** None fits, so it may be newer than the index. The candidates are the closest there. */
  record Unknown(List<Candidate> candidates) implements Identity {}

  static Identity of(Question question, TitleIndex index, Namesakes namesakes) {
    if (question.imdbId() != null) {
      return index
          .byId(question.imdbId())
          .<Identity>map(work -> new Sure(work.film(), ""))
          .orElse(new Unknown(List.of()));
    }
    List<Reading> readings = Reading.all(question);
    Reading first = readings.get(0);
    List<Work> works = Reading.within(index, readings);
    Standings standings = Standings.of(works, readings);
    Optional<Fit> leader = standings.leader(namesakes);
    if (leader.isPresent()) {
      return new Sure(leader.get().film(), standings.reason(leader.get()));
    } else if (standings.best().isPresent()) {
      return new Unsure(standings.tie(Stream.empty()));
    }
    List<Work> near = index.named(index.near(Spelling.fold(first.title())));
    Verdict.Miss miss =
        Standings.miss(
            first,
            Stream.concat(Reading.around(index, readings, works).stream(), near.stream())
                .map(work -> work.film().candidate()),
            "the index");
    Optional<Fit> bold =
        standings.fits().stream()
            .findFirst()
            .filter(fit -> fit.reading().mayNameDirector() && fit.yearsOff() <= 1);
    if (bold.isPresent() && (first.year() != null || bold.get().isWellKnown())) {
      return new IfCredited(bold.get().film(), miss);
    }
    boolean old = first.year() != null && first.year() < index.latestYear() - 1;
    return old && !miss.candidates().isEmpty() ? new Unsure(miss) : new Unknown(miss.candidates());
  }
}
