package cineload.match;

import static java.util.Objects.requireNonNullElse;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.film.Kind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides a question from the index and the answers at hand, or names the next request. It keeps no
 * state: each call replays the same plan over the known answers, so a lookup can resume anywhere.
 */
public final class Judge {

  public static final String OMDB_LACKED = "; OMDb lacked it";

  private Judge() {}

  /** Judges a question. The map of answers is keyed by {@link Request#key()}. */
  public static Verdict judge(PreparedQuestion prepared, Map<String, Answer> answers) {
    String id = prepared.question().imdbId();
    IndexVerdict indexVerdict = prepared.indexVerdict();
    if (id != null) {
      return byId(prepared, id, answers.get(id));
    } else if (indexVerdict instanceof IndexVerdict.Sure sure) {
      return withDetails(prepared, sure, answers.get(sure.film().imdbId()));
    } else if (indexVerdict instanceof IndexVerdict.IfCredited loose) {
      return ifCredited(prepared, loose, answers.get(loose.film().imdbId()));
    } else if (indexVerdict instanceof IndexVerdict.Unsure unsure) {
      return unsure.verdict();
    }
    return byTitle(prepared, answers);
  }

  private static Verdict byId(PreparedQuestion prepared, String id, @Nullable Answer answer) {
    Film listed = prepared.indexVerdict() instanceof IndexVerdict.Sure sure ? sure.film() : null;
    if (answer == null) {
      return new Verdict.Ask(
          Request.id(id), listed == null ? null : checkYear(prepared, listed, ""));
    } else if (answer instanceof Answer.Found found && (listed == null || !isDuplicate(found))) {
      boolean merged = !found.film().imdbId().equals(id);
      return checkYear(
          prepared, completed(found, listed), merged ? "; " + id + " was merged into this" : "");
    } else if (listed != null) {
      return checkYear(prepared, listed, lacking(prepared));
    }
    return new Verdict.Miss(
        Status.NOT_FOUND,
        (prepared.details() ? "OMDb" : "the index") + " does not have the id " + id);
  }

  /**
   * Matches by id, and flags the match if the row's year contradicts it. The title is not compared,
   * since it may be a translation.
   */
  private static Verdict.Match checkYear(PreparedQuestion prepared, Film film, String more) {
    Integer claimed = prepared.question().year();
    boolean series = film.is(Kind.SERIES);
    boolean contradicts =
        claimed != null
            && film.year() != null
            && (claimed < film.year() - 1
                || claimed
                    > (series ? requireNonNullElse(film.endYear(), claimed) : film.year()) + 1);
    String doubt =
        contradicts
            ? "; check it: the id contradicts the row, which says %d, for it is %s"
                .formatted(claimed, film.candidate().label())
            : "";
    return new Verdict.Match(film, "matched by IMDb id" + doubt + more, Grade.ID, contradicts);
  }

  private static Verdict withDetails(
      PreparedQuestion prepared, IndexVerdict.Sure sure, @Nullable Answer answer) {
    String reason = "in the index, " + sure.reason();
    // If the index has no director for the film, the row's director is checked against OMDb's.
    String director =
        prepared.question().year() == null && sure.film().director() == null
            ? prepared.question().clues().director()
            : null;
    if (answer == null) {
      return new Verdict.Ask(
          Request.id(sure.film().imdbId()),
          director == null ? new Verdict.Match(sure.film(), reason, sure.grade()) : null);
    } else if (!(answer instanceof Answer.Found found) || isDuplicate(found)) {
      return new Verdict.Match(sure.film(), reason + lacking(prepared), sure.grade());
    } else if (Directors.compare(director, found.film()) == Directors.Agreement.OTHER) {
      return new Verdict.Miss(
          Status.UNSURE,
          "the closest that the index has is %s, whose director is %s"
              .formatted(found.film().candidate().label(), found.film().director()),
          List.of(found.film().candidate()));
    } else {
      return new Verdict.Match(completed(found, sure.film()), reason, sure.grade());
    }
  }

  private static boolean isDuplicate(Answer.Found found) {
    return found.film().title().equals(Film.DUPLICATE);
  }

  private static Film completed(Answer.Found found, @Nullable Film listed) {
    return listed != null && listed.imdbId().equals(found.film().imdbId())
        ? found.film().completedBy(listed)
        : found.film();
  }

  private static String lacking(PreparedQuestion prepared) {
    return prepared.details() ? OMDB_LACKED : "";
  }

  private static Verdict ifCredited(
      PreparedQuestion prepared, IndexVerdict.IfCredited loose, @Nullable Answer answer) {
    if (answer == null) {
      return new Verdict.Ask(Request.id(loose.film().imdbId()));
    }
    Evidence evidence = new Evidence(Reading.plain(prepared.question()));
    evidence.add(Request.id(loose.film().imdbId()), answer);
    return evidence
        .ranking()
        .best()
        .<Verdict>map(
            fit ->
                new Verdict.Match(
                    fit.film().completedBy(loose.film()),
                    "in the index, " + fit.reason(),
                    fit.grade()))
        .orElse(loose.otherwise());
  }

  /** OMDb returns one work per title, so without an index several requests may be needed. */
  private static Verdict byTitle(PreparedQuestion prepared, Map<String, Answer> answers) {
    Evidence evidence = new Evidence(Reading.plain(prepared.question()));
    int most = prepared.indexVerdict() == null ? Thresholds.MOST_REQUESTS : 1;
    boolean checking = prepared.indexVerdict() == null && prepared.namesakes() == Namesakes.CHECK;
    while (evidence.requests() < most) {
      Optional<Request> next = RequestPlan.next(evidence, checking);
      if (next.isEmpty()) {
        break;
      }
      Answer answer = answers.get(next.get().key());
      if (answer == null) {
        return new Verdict.Ask(next.get());
      }
      evidence.add(next.get(), answer);
    }
    List<Candidate> near =
        prepared.indexVerdict() instanceof IndexVerdict.Unknown unknown
            ? unknown.candidates()
            : List.of();
    return verdict(prepared, evidence, checking, near);
  }

  private static Verdict verdict(
      PreparedQuestion prepared, Evidence evidence, boolean checking, List<Candidate> near) {
    Ranking ranking = evidence.ranking();
    Optional<Fit> best = ranking.best();
    if (best.isEmpty()) {
      return Ranking.miss(
          evidence.readings().get(0),
          Stream.concat(evidence.seen(), near.stream()),
          prepared.consulted());
    } else if (evidence.isContested(best.get())) {
      return new Verdict.Miss(
          Status.UNSURE,
          "its titles name different films; give a year",
          Ranking.shortlist(evidence.seen()));
    }
    Optional<Fit> leader = ranking.leader(prepared.namesakes());
    if (leader.isEmpty()) {
      return ranking.tie(evidence.promisingHits());
    } else if (checking && evidence.mayHideNamesakes(leader.get())) {
      return new Verdict.Miss(
          Status.UNSURE,
          "OMDb cannot show whether other works have the name of "
              + leader.get().film().candidate().label()
              + "; give a year",
          Ranking.shortlist(
              Stream.concat(Stream.of(leader.get().film().candidate()), evidence.promisingHits())));
    }
    return new Verdict.Match(
        leader.get().film(), ranking.reason(leader.get()), ranking.grade(leader.get()));
  }
}
