package cineload.time;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Wakes one sleeping route when there may be work for it. A ring is kept until it is heard. */
public final class Alarm {
  private boolean set;
  private long dueNanos;

  public void ring() {
    ringIn(Duration.ZERO);
  }

  /** The earliest wish wins and the others are dropped, so whoever wakes must set it again. */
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
