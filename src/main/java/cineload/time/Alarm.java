package cineload.time;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Wakes one sleeping route when there may be work for it. If the alarm rings while the route is
 * busy, the next {@link #await} returns at once.
 */
public final class Alarm {
  private boolean set;
  private long dueNanos;

  public void ring() {
    ringIn(Duration.ZERO);
  }

  /**
   * Rings after the given time. Only the earliest pending time is kept, so a route that wakes must
   * set any later time again.
   */
  public synchronized void ringIn(Duration time) {
    long due = System.nanoTime() + time.toNanos();
    if (!set || due - dueNanos < 0) {
      set = true;
      dueNanos = due;
      notifyAll();
    }
  }

  public synchronized void await() throws InterruptedException {
    while (!set || dueNanos - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, set ? dueNanos - System.nanoTime() : Long.MAX_VALUE);
    }
    set = false;
  }
}
