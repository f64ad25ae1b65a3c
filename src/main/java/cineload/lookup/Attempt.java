package cineload.lookup;

import static java.util.Objects.requireNonNull;

import cineload.db.Json;
import cineload.film.Film;
import cineload.imports.MatchSettings;
import cineload.imports.Outcome;
import cineload.imports.OutcomeKey;
import cineload.match.Answer;
import cineload.match.Grade;
import cineload.match.IndexVerdict;
import cineload.match.Judge;
import cineload.match.PreparedQuestion;
import cineload.match.Request;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.provider.index.IndexFile;
import cineload.title.Question;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * One pass of a lookup through the routes, with at most one request.
 *
 * @param screening whether the attempt uses only the index and the stored answers
 * @param answers the answers gathered so far, by {@link Request#key()}
 * @param request the request to send; null if none is needed, or if it has been sent
 * @param paid the answer that OMDb gave during this attempt, if any
 * @param epoch the {@link Breaker}'s epoch when the attempt was started
 */
public record Attempt(
    Lookup lookup,
    boolean screening,
    PreparedQuestion prepared,
    Map<String, Answer> answers,
    Verdict verdict,
    @Nullable Request request,
    @Nullable Paid paid,
    long epoch) {
  private static final Verdict UNJUDGED = new Verdict.Wait();

  /** A request with its answer. */
  public record Paid(Request request, Answer answer) {}

  public static Attempt of(Lookup lookup, boolean screening) {
    MatchSettings settings = lookup.settings();
    PreparedQuestion prepared =
        new PreparedQuestion(lookup.question(), null, settings.namesakes(), settings.details());
    return new Attempt(lookup, screening, prepared, Map.of(), UNJUDGED, null, null, 0);
  }

  /** What the row asks for, for routes: {@code ${body.question.title}}. */
  public Question question() {
    return lookup.question();
  }

  OutcomeKey key() {
    return lookup.key();
  }

  public boolean isMatch() {
    return verdict instanceof Verdict.Match;
  }

  /** Whether the attempt matched a film other than the one that its rows had before. */
  public boolean hasNewFilm() {
    return verdict instanceof Verdict.Match match
        && !match.film().imdbId().equals(lookup.formerFilm());
  }

  public boolean isMiss() {
    return verdict instanceof Verdict.Miss;
  }

  boolean isJudged() {
    return !verdict.equals(UNJUDGED);
  }

  /** The request that the judge needs next, if any. */
  @Nullable Request wanted() {
    return verdict instanceof Verdict.Ask ask ? ask.request() : null;
  }

  /** Whether the attempt sends a control request, which only tests OMDb, in place of its own. */
  boolean isControl() {
    return request != null && !request.equals(wanted());
  }

  /** Adds what the index knows. A refresh asks for its id whatever the index says. */
  Attempt identified(IndexFile index) {
    PreparedQuestion known =
        lookup.isRefresh()
            ? prepared
            : PreparedQuestion.of(
                question(), Optional.of(index), prepared.namesakes(), prepared.details());
    return new Attempt(lookup, screening, known, answers, verdict, request, paid, epoch);
  }

  /** Adds the answer to the wanted request. The attempt then has to be judged again. */
  Attempt answered(Answer answer, boolean paidNow) {
    Request asked = requireNonNull(wanted());
    Map<String, Answer> all = new HashMap<>(answers);
    all.put(asked.key(), answer);
    return new Attempt(
        lookup,
        screening,
        prepared,
        Collections.unmodifiableMap(all),
        UNJUDGED,
        null,
        paidNow ? new Paid(asked, answer) : null,
        epoch);
  }

  /** Judges the attempt, unless its verdict already takes all its answers into account. */
  public Attempt judged() {
    if (isJudged()) {
      return this;
    }
    Outcome former = lookup.former();
    if (former != null
        && former.byIndex()
        && prepared.indexVerdict() == null
        && lookup.need() == Lookup.Need.DECISION
        && !former.isWithheld()) {
      return with(new Verdict.Keep(former.status()));
    }
    Verdict now = Judge.judge(prepared, answers);
    if (lookup.isRefresh()
        && now instanceof Verdict.Match match
        && (match.film().title().equals(Film.DUPLICATE)
            || !match.film().imdbId().equals(question().imdbId()))) {
      return with(new Verdict.Miss(Status.NOT_FOUND, "OMDb now has this id only as a duplicate"));
    }
    return with(now);
  }

  /**
   * Returns a copy with another verdict. A miss replaces an already loaded film only if that film
   * is among the miss's candidates; otherwise the film is kept.
   */
  public Attempt with(Verdict other) {
    String film = lookup.need() == Lookup.Need.DELETED_FILM ? null : lookup.formerFilm();
    boolean overlooksFilm =
        film != null
            && other instanceof Verdict.Miss miss
            && miss.candidates().stream().noneMatch(work -> work.imdbId().equals(film));
    return new Attempt(
        lookup,
        screening,
        prepared,
        answers,
        overlooksFilm ? new Verdict.Keep(Status.LOADED) : other,
        null,
        paid,
        epoch);
  }

  /**
   * Gives a screening attempt the verdict "identified" if it lacks only its film's details.
   *
   * @param stored whether the film may go into the library without the details
   */
  Attempt withoutDetails(boolean stored) {
    // If the film is not stored, only a first outcome is worth writing: that gets the row asked
    // before the rows that are not identified.
    return screening
            && lookup.need() == Lookup.Need.DECISION
            && (stored || lookup.isFirst())
            && verdict instanceof Verdict.Ask ask
            && ask.meanwhile() != null
        ? with(new Verdict.Identified(ask.meanwhile(), stored))
        : this;
  }

  /** The film that this attempt puts in the library, if any. */
  Optional<Verdict.Match> match() {
    if (verdict instanceof Verdict.Identified identified) {
      return Optional.of(identified.match()).filter(any -> identified.stored());
    }
    return verdict instanceof Verdict.Match match ? Optional.of(match) : Optional.empty();
  }

  Attempt sending(@Nullable Request next, long inEpoch) {
    return new Attempt(lookup, screening, prepared, answers, verdict, next, paid, inEpoch);
  }

  Attempt withoutAnswer() {
    return new Attempt(lookup, screening, prepared, answers, verdict, null, null, epoch);
  }

  boolean isDecided() {
    return verdict.status() != Status.PENDING;
  }

  /** The OMDb answer that holds the matched film. Empty if the film came from the index. */
  Optional<Answer.Found> source() {
    for (Answer answer : answers.values()) {
      if (verdict instanceof Verdict.Match match
          && answer instanceof Answer.Found found
          && found.film().imdbId().equals(match.film().imdbId())
          && found.film().fetchedAt().equals(match.film().fetchedAt())) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  /** The outcome of an attempt that is decided. */
  Outcome outcome(long now) {
    Outcome former = lookup.former();
    long at = NumberUtils.max(now, lookup.notBefore(), former == null ? 0 : former.decidedAt());
    boolean details = prepared.details() || (former != null && former.details());
    String film = match().map(match -> match.film().imdbId()).orElse(null);
    if (former != null && lookup.need() == Lookup.Need.DETAILS) {
      boolean lacked = isMatch() && prepared.details() && source().isEmpty();
      return former.settled(
          film == null ? former.imdbId() : film, lacked ? Judge.OMDB_LACKED : "", at);
    } else if (former != null
        && (verdict instanceof Verdict.Keep
            || (lookup.need() == Lookup.Need.DELETED_FILM && isMatch() && !hasNewFilm()))) {
      return former.again(key(), details, at);
    }
    String corrected =
        lookup.purpose() instanceof Lookup.ForCorrection
            ? "corrected to " + question().label() + "; "
            : "";
    // The index did not decide if the row has an id, or if the index does not know the title.
    boolean byIndex =
        prepared.indexVerdict() != null
            && !(prepared.indexVerdict() instanceof IndexVerdict.Unknown)
            && question().imdbId() == null;
    if (!(verdict instanceof Verdict.Miss miss)) {
      Verdict.Match match =
          verdict instanceof Verdict.Identified identified
              ? identified.match()
              : (Verdict.Match) verdict;
      Grade grade = key().isOfCorrection() ? Grade.CHOSEN : match.grade();
      return new Outcome(
          key(),
          verdict.status(),
          film,
          film == null ? null : grade,
          corrected + match.reason(),
          null,
          match.flagged(),
          byIndex,
          details,
          at);
    }
    String candidates = miss.candidates().isEmpty() ? null : Json.write(miss.candidates());
    return new Outcome(
        key(), miss.status(), null, null, miss.reason(), candidates, false, byIndex, details, at);
  }

  @Override
  public String toString() {
    return question().label();
  }
}
