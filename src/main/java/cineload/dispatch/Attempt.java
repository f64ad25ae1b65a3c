package cineload.dispatch;

import static java.util.Objects.requireNonNull;

import cineload.db.queue.Lookup;
import cineload.db.queue.Outcome;
import cineload.film.Film;
import cineload.match.Answer;
import cineload.match.Brief;
import cineload.match.Judge;
import cineload.match.Request;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.title.Question;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One pass of a lookup through the routes, with at most one request.
 *
 * @param answers those that the verdict rests on, by {@link Request#key()}
 * @param request what it is yet to send; null if stored answers were enough, or it has been sent
 * @param paid the answer that it got
 * @param epoch the breaker's, when it was let through
 */
public record Attempt(
    Lookup lookup,
    Brief brief,
    Map<String, Answer> answers,
    Verdict verdict,
    @Nullable Request request,
    Outcome.@Nullable Paid paid,
    long epoch) {

  public static Attempt of(Lookup lookup, Brief brief) {
    return new Attempt(lookup, brief, Map.of(), Judge.judge(brief, Map.of()), null, null, 0);
  }

  /** What the row asks for, for routes: {@code ${body.question.title}}. */
  public Question question() {
    return lookup.question();
  }

  public boolean isMatch() {
    return verdict instanceof Verdict.Match;
  }

  /** Whether it is a match, other than the film that its rows had before they were judged again. */
  public boolean hasNewFilm() {
    return verdict instanceof Verdict.Match match
        && !match.film().imdbId().equals(lookup.formerFilm());
  }

  public boolean isMiss() {
    return verdict instanceof Verdict.Miss;
  }

  /** The request that the judge needs next, if any. */
  @Nullable Request wanted() {
    return verdict instanceof Verdict.Ask ask ? ask.request() : null;
  }

  /** Whether it sends, in place of its own request, one that any working OMDb answers. */
  boolean isControl() {
    return request != null && !request.equals(wanted());
  }

  Attempt sending(@Nullable Request next, long inEpoch) {
    return new Attempt(lookup, brief, answers, verdict, next, paid, inEpoch);
  }

  /** Judges again, with an answer to the request that is wanted. */
  Attempt learning(Answer answer, boolean paidNow) {
    Request asked = requireNonNull(wanted());
    Map<String, Answer> all = new HashMap<>(answers);
    all.put(asked.key(), answer);
    Verdict now = Judge.judge(brief, all);
    if (lookup.isRefresh()
        && now instanceof Verdict.Match match
        && (match.film().title().equals(Film.DUPLICATE)
            || !match.film().imdbId().equals(question().imdbId()))) {
      now = new Verdict.Miss(Status.NOT_FOUND, "OMDb now has this id only as a duplicate");
    }
    return new Attempt(
        lookup,
        brief,
        Collections.unmodifiableMap(all),
        now,
        null,
        paidNow ? new Outcome.Paid(asked, answer) : null,
        epoch);
  }

  public Attempt overruled(Verdict other) {
    return new Attempt(lookup, brief, answers, other, null, paid, epoch);
  }

  Attempt withoutAnswer() {
    return new Attempt(lookup, brief, answers, verdict, null, null, epoch);
  }

  /** What there is to store; nothing, if it still wants the request that it set out with. */
  Optional<Outcome> outcome() {
    if (wanted() != null && paid == null) {
      return Optional.empty();
    }
    Answer.Found source = null;
    for (Answer answer : answers.values()) {
      if (verdict instanceof Verdict.Match match
          && answer instanceof Answer.Found found
          && found.film().equals(match.film())) {
        source = found;
      }
    }
    return Optional.of(new Outcome(lookup, verdict, source, paid));
  }

  @Override
  public String toString() {
    return question().label();
  }
}
