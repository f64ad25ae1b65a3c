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

/** Decides which lookups start next, and whether a request may be sent. */
public final class Dispatcher {
  private static final Duration WHILE_SOME_REST = Duration.ofMillis(250);

  /** Reasons within this process to start no lookup, whatever the state of OMDb. */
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

  /** What was in flight before this round was read. All earlier attempts are committed. */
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

  /** The next round of lookups. If work has to wait until a certain time, this sets the alarm. */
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
    if (room <= 0 || quota.forbidsRequests()) {
      return List.of();
    }
    Set<OutcomeKey> except = new HashSet<>(underWay);
    if (except.addAll(breaker.resting())) {
      alarm.ringIn(WHILE_SOME_REST);
    }
    if (breaker.allowsRequests()) {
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
   * Corrections and rows share the room equally. Refreshes start only when no other lookup is ready
   * or in flight, since a lookup in flight may need a further request.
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
   * Starts the attempts of a judged round. A screening attempt that needs a request is not started;
   * {@link Backlog#toAsk} hands its lookup out later. Nor is an attempt whose request is already in
   * flight; its next try finds the stored answer.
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
    if (!breaker.allowsRequests()
        && started.stream().anyMatch(attempt -> attempt.request() != null)) {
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

  /** Whether an attempt has a request, and no pause, hold or daily limit now forbids sending it. */
  public boolean mayAsk(Attempt attempt) {
    return attempt.request() != null
        && attempt.epoch() == breaker.epoch()
        && !isHeld()
        && !quota.forbidsRequests();
  }

  /**
   * The last check before a request is sent. If it passes, the request counts against the quota.
   */
  public boolean tryReserveRequest(Attempt attempt) {
    // Marking comes before the second check, so a drain either waits for the request or stops it.
    return mayAsk(attempt) && inFlight.markPaying(attempt) && !isHeld() && quota.take();
  }

  /** Applies a reply to an attempt. Without an answer, the lookup stays pending or is given up. */
  public Attempt recordReply(Attempt attempt, Reply reply) {
    boolean wasAllowed = breaker.allowsRequests();
    boolean givenUp =
        breaker.recordReply(
            attempt.isControl() ? Optional.empty() : Optional.of(attempt.key()),
            attempt.epoch(),
            reply);
    if (!wasAllowed) {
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

  /** Call this after a batch is committed. Its undecided lookups may then be started again. */
  public Batch release(Batch batch) {
    inFlight.end(batch.attempts());
    ended.addAll(batch.attempts());
    hold(Hold.CANNOT_STORE, false);
    alarm.ring();
    return batch;
  }

  /** Forgets the attempts in flight after the routes have stopped. Their lookups stay pending. */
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
