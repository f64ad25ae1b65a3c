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
 * The problems that have begun, until the route "problem" has had them. They are kept in memory, so
 * that an outage of the database can be told too.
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

  /** If too many wait already, the problem is only counted. */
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

  /** How many of a kind have begun since this process started. */
  public synchronized int total(ProblemSubject.Kind kind) {
    return totals.getOrDefault(kind, 0);
  }
}
