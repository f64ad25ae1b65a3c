package cineload.dispatch;

import cineload.db.queue.Lookup;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.provider.Reply;
import cineload.time.Alarm;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Says whose turn it is, and knows what is in flight between the queue and the commit. */
public final class Dispatcher {
  private static final int PROBE_CHOICE = 50;
  private static final Duration WHILE_SOME_REST = Duration.ofMillis(250);

  /** Where pending lookups come from. */
  public interface Queue {
    List<Attempt> next(Lookup.Lane lane, int limit, Collection<Integer> except);

    /** Moves lookups of the free lane that turned out to need a request. */
    void makePaid(List<Attempt> attempts);
  }

  /** Reasons of this process's own to start nothing, whatever OMDb would say. */
  public enum Hold {
    NOT_THE_WORKER,
    CANNOT_STORE,
    DRAINING
  }

  private final Set<Hold> holds = ConcurrentHashMap.newKeySet();
  private final Queue queue;
  private final InFlight inFlight;
  private final Breaker breaker;
  private final Quota quota;
  private final Alarm alarm;
  private final InstantSource steady;
  private volatile Instant restsUntil = Instant.MIN;

  public Dispatcher(
      Queue queue,
      InFlight inFlight,
      Breaker breaker,
      Quota quota,
      Alarm alarm,
      InstantSource steady) {
    this.queue = queue;
    this.inFlight = inFlight;
    this.breaker = breaker;
    this.quota = quota;
    this.alarm = alarm;
    this.steady = steady;
    holds.add(Hold.NOT_THE_WORKER);
  }

  /** The attempts to start now. Whatever waits only for a time to come has the alarm set for it. */
  public List<Attempt> next() {
    if (isHeld()) {
      wakeAt(restsUntil);
      return List.of();
    }
    long epoch = breaker.epoch();
    InFlight.Snapshot busy = inFlight.snapshot();
    List<Attempt> attempts = new ArrayList<>(free(busy));
    int room = inFlight.roomForRequests();
    if (room > 0 && !quota.isSpent()) {
      if (busy.lookups().addAll(breaker.resting())) {
        alarm.ringIn(WHILE_SOME_REST);
      }
      attempts.addAll(breaker.isOpen() ? paid(room, busy, epoch) : probe(busy, epoch));
    }
    inFlight.start(attempts);
    return attempts;
  }

  /** Those of the free lane that need no request. The others join the paid lane. */
  private List<Attempt> free(InFlight.Snapshot busy) {
    int room = inFlight.roomForFree();
    List<Attempt> free =
        new ArrayList<>(room > 0 ? queue.next(Lookup.Lane.FREE, room, busy.lookups()) : List.of());
    queue.makePaid(free.stream().filter(each -> each.wanted() != null).toList());
    free.removeIf(each -> each.wanted() != null);
    return free;
  }

  /** A lookup whose request is already under way waits, and then finds the answer stored. */
  private List<Attempt> paid(int room, InFlight.Snapshot busy, long epoch) {
    return waiting(room, busy.lookups()).stream()
        .map(each -> ready(each, epoch))
        .filter(busy::claim)
        .toList();
  }

  /** Probes with a lookup that has not failed, if there is one: it tests OMDb, not itself. */
  private List<Attempt> probe(InFlight.Snapshot busy, long epoch) {
    List<Attempt> attempts = new ArrayList<>();
    if (!breaker.nextProbe().isAfter(steady.instant())) {
      Set<Integer> unfit = new HashSet<>(busy.lookups());
      unfit.addAll(breaker.suspects());
      List<Attempt> choice = waiting(PROBE_CHOICE, unfit);
      for (Attempt each : choice.isEmpty() ? waiting(PROBE_CHOICE, busy.lookups()) : choice) {
        Attempt attempt = ready(each, epoch);
        if (busy.claim(attempt) && attempts.add(attempt) && attempt.request() != null) {
          breaker.probing();
          break;
        }
      }
    }
    wakeAt(breaker.nextProbe());
    return attempts;
  }

  /** The last lane waits for the lookups under way too, since they may need further requests. */
  private List<Attempt> waiting(int limit, Set<Integer> except) {
    List<Attempt> paid = queue.next(Lookup.Lane.PAID, limit, except);
    return paid.isEmpty() && queue.next(Lookup.Lane.PAID, 1, breaker.suspects()).isEmpty()
        ? queue.next(Lookup.Lane.LAST, limit, except)
        : paid;
  }

  private Attempt ready(Attempt attempt, long epoch) {
    boolean control = attempt.wanted() != null && breaker.wantsControl(attempt.lookup().id());
    return attempt.sending(control ? Breaker.control() : attempt.wanted(), epoch);
  }

  /** Whether an attempt has a request that nothing has stopped since it was started. */
  public boolean mayAsk(Attempt attempt) {
    return attempt.request() != null
        && attempt.epoch() == breaker.epoch()
        && !isHeld()
        && !quota.isSpent();
  }

  /** The last word before a request leaves. If it may, it is counted. */
  public boolean pays(Attempt attempt) {
    // In this order, a drain either sees the payment or stops it.
    return mayAsk(attempt) && inFlight.markPaying(attempt) && !isHeld() && quota.take();
  }

  /** The attempt as a reply leaves it. With no answer, its lookup mostly stays as it was. */
  public Attempt heard(Attempt attempt, Reply reply) {
    boolean wasOpen = breaker.isOpen();
    boolean givenUp =
        breaker.heard(
            attempt.isControl() ? OptionalInt.empty() : OptionalInt.of(attempt.lookup().id()),
            attempt.epoch(),
            reply);
    if (!wasOpen) {
      alarm.ring();
    }
    if (reply instanceof Reply.Answered answered && !attempt.isControl()) {
      inFlight.weigh(attempt, answered.answer());
      return attempt.learning(answered.answer(), true);
    }
    return givenUp && reply instanceof Reply.Fault fault
        ? attempt.overruled(
            new Verdict.Miss(
                Status.FAILED, "every try got " + fault.detail() + ", while other requests worked"))
        : attempt.sending(null, attempt.epoch());
  }

  /** The batch is committed, so its lookups may be started again. */
  public Batch release(Batch batch) {
    inFlight.land(batch.attempts());
    hold(Hold.CANNOT_STORE, false);
    alarm.ring();
    return batch;
  }

  public void hold(Hold hold, boolean on) {
    if (on) {
      holds.add(hold);
    } else if (holds.remove(hold)) {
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
