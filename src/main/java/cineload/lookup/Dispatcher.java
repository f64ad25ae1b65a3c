package cineload.lookup;

import cineload.imports.OutcomeKey;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.provider.Reply;
import cineload.time.Alarm;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Says which lookups start next, and whether a request may leave. */
public final class Dispatcher {
  private static final Duration WHILE_SOME_REST = Duration.ofMillis(250);

  /** Reasons of this process's own to start nothing, whatever OMDb would say. */
  public enum Hold {
    NOT_THE_WORKER,
    CANNOT_STORE,
    DRAINING
  }

  /** The backlogs, in the order in which they are served. Refreshes wait behind the other two. */
  public record Backlogs(Backlog corrections, Backlog rows, Backlog refreshes) {
    List<Backlog> all() {
      return List.of(corrections, rows, refreshes);
    }
  }

  private final Set<Hold> holds = ConcurrentHashMap.newKeySet();
  private final Queue<Attempt> ended = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean mustReset = new AtomicBoolean();
  private final Backlogs backlogs;
  private final InFlight inFlight;
  private final Breaker breaker;
  private final Quota quota;
  private final Alarm alarm;
  private final InstantSource steady;
  private volatile Instant restsUntil = Instant.MIN;

  /**
   * As they were before the present round was read. Whatever had ended by then is in the database.
   */
  private InFlight.Snapshot busy = new InFlight.Snapshot(Set.of(), Set.of(), false);

  private long epoch;
  private boolean roundIsOpen;
  private boolean correctionsFirst;

  public Dispatcher(
      Backlogs backlogs,
      InFlight inFlight,
      Breaker breaker,
      Quota quota,
      Alarm alarm,
      InstantSource steady) {
    this.backlogs = backlogs;
    this.inFlight = inFlight;
    this.breaker = breaker;
    this.quota = quota;
    this.alarm = alarm;
    this.steady = steady;
    holds.add(Hold.NOT_THE_WORKER);
  }

  /**
   * The lookups whose turn is next. Whatever waits only for a time to come has the alarm set for
   * it.
   */
  public Round next() {
    // A round that failed before it was started has left the cursors ahead of the work.
    mustReset.compareAndSet(false, roundIsOpen);
    if (isHeld()) {
      wakeAt(restsUntil);
      return Round.of(List.of());
    }
    if (mustReset.getAndSet(false)) {
      backlogs.all().forEach(Backlog::reset);
    }
    roundIsOpen = true;
    List<Attempt> over = Stream.generate(ended::poll).takeWhile(Objects::nonNull).toList();
    backlogs.all().forEach(backlog -> backlog.ended(over));
    epoch = breaker.epoch();
    busy = inFlight.snapshot();
    Set<OutcomeKey> except = new HashSet<>(busy.lookups());
    List<Attempt> attempts = new ArrayList<>();
    toAsk(except).forEach(lookup -> attempts.add(Attempt.of(lookup, false)));
    attempts.forEach(attempt -> except.add(attempt.key()));
    int room = inFlight.roomForScreening();
    for (Backlog backlog : backlogs.all()) {
      backlog.toScreen(room, except).forEach(lookup -> attempts.add(Attempt.of(lookup, true)));
    }
    return Round.of(attempts);
  }

  private List<Lookup> toAsk(Set<OutcomeKey> underWay) {
    int room = inFlight.roomForRequests();
    if (room <= 0 || quota.isSpent()) {
      return List.of();
    }
    Set<OutcomeKey> except = new HashSet<>(underWay);
    if (except.addAll(breaker.resting())) {
      alarm.ringIn(WHILE_SOME_REST);
    }
    if (breaker.isOpen()) {
      return toAsk(room, except);
    }
    wakeAt(breaker.nextProbe());
    if (breaker.nextProbe().isAfter(steady.instant())) {
      return List.of();
    }
    // A probe takes a lookup that has not failed, if there is one, so that it tests OMDb.
    Set<OutcomeKey> unfit = new HashSet<>(except);
    unfit.addAll(breaker.failing());
    List<Lookup> probe = toAsk(1, unfit);
    return probe.isEmpty() ? toAsk(1, except) : probe;
  }

  /**
   * Corrections and rows share the room. Refreshes also wait for the rows that may need further
   * requests.
   */
  private List<Lookup> toAsk(int room, Set<OutcomeKey> except) {
    correctionsFirst = !correctionsFirst;
    int half = (room + (correctionsFirst ? 1 : 0)) / 2;
    List<Lookup> corrections = backlogs.corrections.toAsk(room, except);
    List<Lookup> found =
        new ArrayList<>(backlogs.rows.toAsk(room - Math.min(half, corrections.size()), except));
    found.addAll(0, corrections.subList(0, Math.min(corrections.size(), room - found.size())));
    return found.isEmpty() && busy.onlyRefreshes() ? backlogs.refreshes.toAsk(room, except) : found;
  }

  /**
   * Starts the attempts of a round that has been judged. A screened one that needs a request is
   * left to the second cursor. One whose request is already under way waits, and then finds it
   * answered.
   */
  public List<Attempt> start(Round round) {
    Set<String> requests = new HashSet<>(busy.requests());
    List<Attempt> started = new ArrayList<>();
    for (Attempt judged : round.attempts()) {
      Attempt attempt = judged.screening() ? judged : withRequest(judged);
      String request = InFlight.requestKey(attempt);
      if (attempt.wanted() == null || (request != null && requests.add(request))) {
        started.add(attempt);
      } else {
        ended.add(attempt);
      }
    }
    if (!breaker.isOpen() && started.stream().anyMatch(attempt -> attempt.request() != null)) {
      breaker.probing();
      wakeAt(breaker.nextProbe());
    }
    inFlight.start(started);
    roundIsOpen = false;
    if (round.attempts().stream().anyMatch(Attempt::screening)) {
      alarm.ring();
    }
    return started;
  }

  private Attempt withRequest(Attempt attempt) {
    boolean control = attempt.wanted() != null && breaker.wantsControl(attempt.key());
    return attempt.sending(control ? Breaker.control() : attempt.wanted(), epoch);
  }

  /** Whether an attempt has a request that nothing has stopped since it was started. */
  public boolean mayAsk(Attempt attempt) {
    return attempt.request() != null
        && attempt.epoch() == breaker.epoch()
        && !isHeld()
        && !quota.isSpent();
  }

  /** The last check before a request leaves. If it may leave, it is counted. */
  public boolean pays(Attempt attempt) {
    // In this order, a drain either sees the payment or stops it.
    return mayAsk(attempt) && inFlight.markPaying(attempt) && !isHeld() && quota.take();
  }

  /** The attempt as a reply leaves it. With no answer, its lookup mostly stays as it was. */
  public Attempt heard(Attempt attempt, Reply reply) {
    boolean wasOpen = breaker.isOpen();
    boolean givenUp =
        breaker.heard(
            attempt.isControl() ? Optional.empty() : Optional.of(attempt.key()),
            attempt.epoch(),
            reply);
    if (!wasOpen) {
      alarm.ring();
    }
    if (reply instanceof Reply.Answered answered && !attempt.isControl()) {
      inFlight.weigh(attempt, answered.answer());
      return attempt.answered(answered.answer(), true);
    }
    return givenUp && reply instanceof Reply.Fault fault
        ? attempt.with(
            new Verdict.Miss(
                Status.FAILED, "every try got " + fault.detail() + ", while other requests worked"))
        : attempt.sending(null, attempt.epoch());
  }

  /**
   * The batch is committed, so those of its lookups that are still pending may be started again.
   */
  public Batch release(Batch batch) {
    inFlight.end(batch.attempts());
    ended.addAll(batch.attempts());
    hold(Hold.CANNOT_STORE, false);
    alarm.ring();
    return batch;
  }

  /** Forgets the attempts under way, whose routes are gone. Their lookups are still pending. */
  public void reset() {
    inFlight.clear();
    mustReset.set(true);
    hold(Hold.CANNOT_STORE, false);
  }

  public void hold(Hold hold, boolean on) {
    if (on) {
      holds.add(hold);
    } else if (holds.remove(hold)) {
      mustReset.compareAndSet(false, hold == Hold.NOT_THE_WORKER);
      alarm.ring();
    }
  }

  public boolean isHeldBy(Hold hold) {
    return holds.contains(hold);
  }

  public void restFor(Duration time) {
    restsUntil = steady.instant().plus(time);
    alarm.ring();
  }

  private boolean isHeld() {
    return !holds.isEmpty() || steady.instant().isBefore(restsUntil);
  }

  private void wakeAt(Instant time) {
    Instant now = steady.instant();
    if (time.isAfter(now)) {
      alarm.ringIn(Duration.between(now, time));
    }
  }
}
