package cineload.problem;

import cineload.time.Alarm;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Queues new problems until the route "problem" has received them. The queue is in memory, so that
 * a database outage can be reported too.
 */
public final class ProblemNotices {
  private static final int MOST_WAITING = 1000;

  private final Queue<ProblemNotice> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
  private final Map<ProblemSubject.Kind, Integer> totals = new EnumMap<>(ProblemSubject.Kind.class);
  private final Alarm alarm;
  private final InstantSource clock;

  public ProblemNotices(Alarm alarm, InstantSource clock) {
    this.alarm = alarm;
    this.clock = clock;
  }

  /** If the queue is full, the problem is counted but not queued. */
  synchronized void add(ProblemSubject subject, String cause) {
    totals.merge(subject.kind(), 1, Integer::sum);
    String now = clock.instant().truncatedTo(ChronoUnit.SECONDS).toString();
    waiting.offer(new ProblemNotice(subject.kind().word(), subject.name(), cause, now));
    alarm.ring();
  }

  public List<ProblemNotice> waiting() {
    return List.copyOf(waiting);
  }

  public void remove(ProblemNotice told) {
    waiting.remove(told);
  }

  /** How many problems of this kind have begun since this process started. */
  public synchronized int total(ProblemSubject.Kind kind) {
    return totals.getOrDefault(kind, 0);
  }
}
