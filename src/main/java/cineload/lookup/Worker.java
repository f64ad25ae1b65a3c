package cineload.lookup;

import cineload.problem.Problem;
import cineload.store.Pause;
import cineload.store.Store;
import cineload.store.WorkerLock;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes this process the one that does lookups when it can, and shares how that is going. */
public final class Worker implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

  /** Time for a process that lost the lock to notice, and to store the answers that it has. */
  private static final Duration HANDOVER = Duration.ofSeconds(2);

  /** The database as last seen, so that health checks need not wait for it. */
  public record Sight(Instant at, Optional<Pause> pause) {}

  private final Store store;
  private final WorkerLock lock;
  private final Gate gate;
  private final Allowance allowance;
  private final Clock clock;
  private Instant startsAt = Instant.MIN;
  private volatile boolean working;
  private volatile Sight sight = new Sight(Instant.EPOCH, Optional.empty());

  public Worker(Store store, Gate gate, Allowance allowance, Clock clock) {
    this.store = store;
    this.lock = store.database().workerLock();
    this.gate = gate;
    this.allowance = allowance;
    this.clock = clock;
  }

  /** Runs a few times a second. */
  public synchronized void tick() {
    boolean held = false;
    try {
      store.database().open();
      held = lock.hold();
    } finally {
      setWorking(held);
    }
    allowance.save();
    if (held && store.pauses().takeProbeRequest()) {
      gate.probeNow();
      allowance.recheck();
    }
    Optional<Pause> stored = store.pauses().current();
    Optional<Pause> own = allowance.pause().or(gate::pause).map(Pause::toMillis);
    if (working && !own.equals(stored)) {
      store.pauses().publish(own);
    }
    sight = new Sight(clock.instant(), working ? own : stored);
  }

  private void setWorking(boolean held) {
    if (!held) {
      startsAt = clock.instant().plus(HANDOVER);
    }
    boolean now = held && !clock.instant().isBefore(startsAt);
    if (now != working) {
      LOG.info(now ? "This process does the lookups." : "This process lost the worker lock.");
    }
    working = now;
    gate.hold(Gate.Hold.NOT_THE_WORKER, !now);
  }

  public boolean isWorking() {
    return working;
  }

  public Sight sight() {
    return sight;
  }

  @Override
  public synchronized void close() {
    try (lock) {
      allowance.save();
      if (working) {
        // No process is left to probe.
        store
            .pauses()
            .publish(sight.pause().map(p -> new Pause(p.cause(), p.detail(), Instant.EPOCH)));
      }
    } catch (Problem e) {
      LOG.warn("The last requests were not counted. {}", e.getMessage());
    }
    working = false;
  }
}
