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
  public static final int MOST_REQUESTS = 5;

  private Judge() {}

  /** Judges a question; the answers are by {@link Request#key()}. */
  public static Verdict judge(Brief brief, Map<String, Answer> answers) {
    String id = brief.question().imdbId();
    Identity identity = brief.identity();
    if (id != null) {
      return byId(brief, id, answers.get(id));
    } else if (identity instanceof Identity.Sure sure) {
      return withDetails(brief, sure, answers.get(sure.film().imdbId()));
    } else if (identity instanceof Identity.IfCredited bold) {
      return ifCredited(brief, bold, answers.get(bold.film().imdbId()));
    } else if (identity instanceof Identity.Unsure unsure) {
      return unsure.verdict();
    }
    return byTitle(brief, answers);
  }

  private static Verdict byId(Brief brief, String id, @Nullable Answer answer) {
    if (answer == null) {
      return new Verdict.Ask(Request.id(id));
    } else if (answer instanceof Answer.Found found) {
      return checkYear(
          brief,
          found.film(),
          found.film().imdbId().equals(id) ? "" : "; " + id + " was merged into this");
    } else if (brief.identity() instanceof Identity.Sure sure) {
      return checkYear(brief, sure.film(), lacking(brief));
    }
    return new Verdict.Miss(
        Status.NOT_FOUND, (brief.details() ? "OMDb" : "the index") + " does not have the id " + id);
  }

  /** The id wins. A title may be a translation, so only the year can contradict it. */
  private static Verdict checkYear(Brief brief, Film film, String more) {
    Integer claimed = brief.question().year();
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
    return new Verdict.Match(film, "matched by IMDb id" + doubt + more, contradicts);
  }

  private static Verdict withDetails(Brief brief, Identity.Sure sure, @Nullable Answer answer) {
    if (answer == null) {
      return new Verdict.Ask(Request.id(sure.film().imdbId()));
    }
    String reason = "in the index, " + sure.reason();
    return answer instanceof Answer.Found found && !found.film().title().equals(Film.DUPLICATE)
        ? new Verdict.Match(found.film(), reason)
        : new Verdict.Match(sure.film(), reason + lacking(brief));
  }

  private static String lacking(Brief brief) {
    return brief.details() ? "; OMDb lacked it" : "";
  }

  private static Verdict ifCredited(
      Brief brief, Identity.IfCredited bold, @Nullable Answer answer) {
    if (answer == null) {
      return new Verdict.Ask(Request.id(bold.film().imdbId()));
    }
    Evidence evidence = new Evidence(Reading.plain(brief.question()));
    evidence.add(Request.id(bold.film().imdbId()), answer);
    return evidence
        .standings()
        .best()
        .<Verdict>map(fit -> new Verdict.Match(fit.film(), "in the index, " + fit.reason()))
        .orElse(bold.otherwise());
  }

  /** OMDb gives one guess for a title, so without an index it takes several to be sure. */
  private static Verdict byTitle(Brief brief, Map<String, Answer> answers) {
    Evidence evidence = new Evidence(Reading.plain(brief.question()));
    int most = brief.identity() == null ? MOST_REQUESTS : 1;
    boolean checking = brief.identity() == null && brief.namesakes() == Namesakes.CHECK;
    while (evidence.requests() < most) {
      Optional<Request> next = Plan.next(evidence, checking);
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
        brief.identity() instanceof Identity.Unknown unknown ? unknown.candidates() : List.of();
    return verdict(brief, evidence, checking, near);
  }

  private static Verdict verdict(
      Brief brief, Evidence evidence, boolean checking, List<Candidate> near) {
    Standings standings = evidence.standings();
    Optional<Fit> best = standings.best();
    if (best.isEmpty()) {
      return Standings.miss(
          evidence.readings().get(0),
          Stream.concat(evidence.seen(), near.stream()),
          brief.source());
    } else if (evidence.isContested(best.get())) {
      return new Verdict.Miss(
          Status.UNSURE,
          "its titles name different films; give a year",
          Standings.shortlist(evidence.seen()));
    }
    Optional<Fit> leader = standings.leader(brief.namesakes());
    if (leader.isEmpty()) {
      return standings.tie(evidence.promisingHits());
    } else if (checking && evidence.mayHideNamesakes(leader.get())) {
      return new Verdict.Miss(
          Status.UNSURE,
          "OMDb cannot show whether other works have the name of "
              + leader.get().film().candidate().label()
              + "; give a year",
          Standings.shortlist(
              Stream.concat(Stream.of(leader.get().film().candidate()), evidence.promisingHits())));
    }
    return new Verdict.Match(leader.get().film(), standings.reason(leader.get()));
  }
}
