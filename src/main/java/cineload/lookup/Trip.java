package cineload.lookup;

import static java.util.Objects.requireNonNull;

import cineload.film.Film;
import cineload.match.Judge;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.omdb.Answer;
import cineload.omdb.Request;
import cineload.store.Lookup;
import cineload.store.Outcome;
import cineload.title.Question;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.Exchange;
import org.apache.commons.lang3.RandomStringUtils;
import org.jspecify.annotations.Nullable;

/** One pass of a lookup through the routes. It makes at most one request. */
public final class Trip {
  /** The exchange property that carries it, whatever the body has become. */
  static final String PROPERTY = "trip";

  private static final String CONTROL_KEY = "control";

  private final Lookup lookup;
  private final Map<String, Answer> answers = new HashMap<>();
  private final AtomicBoolean ended = new AtomicBoolean();
  private Verdict verdict;
  private @Nullable Request request;
  private Outcome.@Nullable Paid paid;
  private boolean control;
  private long epoch;
  private @Nullable LocalDate countedOn;
  private long sentAtNanos;

  Trip(Lookup lookup) {
    this.lookup = lookup;
    verdict = Judge.judge(lookup.question(), answers);
    request = verdict instanceof Verdict.Ask ask ? ask.request() : null;
  }

  static Trip of(Exchange exchange) {
    return requireNonNull(exchange.getProperty(PROPERTY, Trip.class), "the trip property is gone");
  }

  /** What the row asks for, for routes: {@code ${body.question.title}}. */
  public Question question() {
    return lookup.question();
  }

  Lookup lookup() {
    return lookup;
  }

  Verdict verdict() {
    return verdict;
  }

  /** The request that this pass makes; null if stored answers were enough. */
  @Nullable Request request() {
    return request;
  }

  /** Equal for trips whose requests should not be under way together. */
  @Nullable String requestKey() {
    return control ? CONTROL_KEY : request == null ? null : request.key();
  }

  /** Uses a stored answer to the request, which may lead to another request. */
  void recall(Answer answer) {
    learn(answer);
    request = verdict instanceof Verdict.Ask ask ? ask.request() : null;
  }

  /** Uses the answer that this pass paid for. */
  void answered(Answer answer) {
    paid = new Outcome.Paid(requireNonNull(request), answer);
    learn(answer);
  }

  private void learn(Answer answer) {
    answers.put(requireNonNull(request).key(), answer);
    verdict = Judge.judge(lookup.question(), answers);
    if (lookup.isRefresh()
        && verdict instanceof Verdict.Match match
        && (match.film().title().equals(Film.DUPLICATE)
            || !match.film().imdbId().equals(lookup.question().imdbId()))) {
      verdict = new Verdict.Miss(Status.NOT_FOUND, "OMDb now has this id only as a duplicate");
    }
  }

  void overrule(Verdict other) {
    verdict = other;
  }

  /** Sends, in place of the lookup's own request, one that any working OMDb answers. */
  void becomeControl() {
    control = true;
    request =
        Request.title(
            "cineload control " + RandomStringUtils.insecure().nextAlphabetic(10), null, null);
  }

  boolean isControl() {
    return control;
  }

  /** Gives up the answer, for a database that will not take it. */
  void dropAnswer() {
    paid = null;
  }

  Outcome outcome() {
    return new Outcome(lookup, verdict, paid);
  }

  /** Says, only the first time, that the trip has reached the store or gone back to the queue. */
  boolean end() {
    return ended.compareAndSet(false, true);
  }

  boolean hasEnded() {
    return ended.get();
  }

  long epoch() {
    return epoch;
  }

  void letThrough(long gateEpoch) {
    epoch = gateEpoch;
  }

  void counted(LocalDate day) {
    countedOn = day;
  }

  LocalDate countedOn() {
    return requireNonNull(countedOn);
  }

  void sent() {
    sentAtNanos = System.nanoTime();
  }

  Duration latency() {
    return Duration.ofNanos(System.nanoTime() - sentAtNanos);
  }

  @Override
  public String toString() {
    return lookup.question().label();
  }
}
